#pragma once

namespace kosumi::training {

// The trainer is built for the CPU that runs it, so the widest vectors are known here.
#if defined(__AVX512F__)
inline constexpr long lanes = 16;
#elif defined(__AVX__)
inline constexpr long lanes = 8;
#else
inline constexpr long lanes = 4;
#endif

using Lanes = float __attribute__((vector_size(lanes * sizeof(float))));
using LooseLanes = float __attribute__((vector_size(lanes * sizeof(float)), aligned(4)));

inline Lanes load(const float* from) {
    return *reinterpret_cast<const LooseLanes*>(from);
}

inline void store(float* to, Lanes values) {
    *reinterpret_cast<LooseLanes*>(to) = values;
}

/// `values` where `gate` is positive, and zero elsewhere.
inline Lanes gated(Lanes values, Lanes gate) {
    return gate > 0 ? values : Lanes{};
}

} // namespace kosumi::training
