#pragma once

#include "tiled_kernel.hpp"

#include <immintrin.h>

namespace kosumi::kernels {

/// What the AVX-512 kernels have in common. `Isa` gives each file a copy of its own.
template <typename Isa> struct Avx512Base {
    using Sums = __m512i;
    using Words = std::int32_t __attribute__((vector_size(64)));
    using Bytes = __m512i;
    using Floats = __m512;
    static constexpr int lanes = 16;
    static constexpr int vectors = 2;
    static constexpr int pixels = 10;
    // The unmasked intrinsics start from an undefined vector, which GCC 12 wrongly warns about.
    static constexpr __mmask16 all = 0xffff;

    static Bytes load(const std::int8_t* bytes) { return _mm512_loadu_si512(bytes); }
    static Floats load(const float* floats) { return _mm512_loadu_ps(floats); }
    static Bytes repeat(std::int32_t four_bytes) { return _mm512_set1_epi32(four_bytes); }
    static void store_activations(std::uint8_t* bytes, Floats values, Floats ceiling) {
        const Floats positive = _mm512_maskz_max_ps(all, values, _mm512_setzero_ps());
        const Floats clamped = _mm512_maskz_min_ps(all, positive, ceiling);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(bytes),
                         _mm512_maskz_cvtepi32_epi8(all, _mm512_maskz_cvtps_epi32(all, clamped)));
    }
    /// As `store_activations` with a ceiling of 255, for two vectors at once.
    static void store_bytes(std::uint8_t* bytes, const Floats* values) {
        const __m512i first = _mm512_maskz_cvtps_epi32(all, values[0]);
        const __m512i second = _mm512_maskz_cvtps_epi32(all, values[1]);
        const __m512i words = _mm512_packs_epi32(first, second);
        // Packing works within each quarter of a vector.
        const __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 0, 0, 0, 0, 0, 0, 0, 0);
        const __m512i packed =
            _mm512_maskz_permutexvar_epi32(all, order, _mm512_packus_epi16(words, words));
        __builtin_memcpy(bytes, &packed, sizeof packed / 2);
    }
    static void conceal(Sums& vector) { asm volatile("" : "+v"(vector)); }
};

} // namespace kosumi::kernels
