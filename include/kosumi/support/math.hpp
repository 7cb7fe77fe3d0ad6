#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

/// The C library's functions differ in their last bits between systems, which would change a seeded
/// game. These use only operations that IEEE 754 defines exactly, and are good to about six digits.
namespace kosumi::portable {

inline constexpr float ln2 = 0.69314718F;

inline float exp(float x) {
    const float octaves = std::min(std::max(x, -80.0F), 80.0F) * (1 / ln2);
    const auto exponent = static_cast<std::int32_t>(octaves + 127.5F);
    const float rest = (octaves - static_cast<float>(exponent - 127)) * ln2;
    const float tail = 1.0F / 24 + rest * (1.0F / 120 + rest * (1.0F / 720));
    const float series = 1 + rest * (1 + rest * (0.5F + rest * (1.0F / 6 + rest * tail)));
    return series * std::bit_cast<float>(exponent << 23);
}

/// For positive, normal numbers.
inline float log(float x) {
    const auto bits = std::bit_cast<std::int32_t>(x);
    const auto mantissa = std::bit_cast<float>((bits & 0x7fffff) | 127 << 23);
    const float z = (mantissa - 1) / (mantissa + 1);
    const float s = z * z;
    const float series = 1 + s * (1.0F / 3 + s * (1.0F / 5 + s * (1.0F / 7 + s * (1.0F / 9))));
    return static_cast<float>((bits >> 23) - 127) * ln2 + 2 * z * series;
}

/// For a positive, normal base.
inline float power(float base, float exponent) {
    return exp(exponent * log(base));
}

inline float sigmoid(float x) {
    return 1 / (1 + exp(-x));
}

inline float tanh(float x) {
    return 2 * sigmoid(2 * x) - 1;
}

} // namespace kosumi::portable
