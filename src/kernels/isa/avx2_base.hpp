#pragma once

#include "tiled_kernel.hpp"

#include <immintrin.h>

namespace kosumi::kernels {

/// What the 256-bit kernels have in common. `Isa` gives each file a copy of its own.
template <typename Isa> struct Avx2Base {
    using Sums = __m256i;
    using Words = std::int32_t __attribute__((vector_size(32)));
    using Bytes = __m256i;
    using Floats = __m256;
    static constexpr int lanes = 8;
    static constexpr int vectors = 2;

    static Bytes load(const std::int8_t* bytes) {
        return _mm256_loadu_si256(reinterpret_cast<const Bytes*>(bytes));
    }
    static Floats load(const float* floats) { return _mm256_loadu_ps(floats); }
    static Bytes repeat(std::int32_t four_bytes) { return _mm256_set1_epi32(four_bytes); }
    static void store_activations(std::uint8_t* bytes, Floats values, Floats ceiling) {
        // Packing saturates negative numbers to zero.
        const __m256i whole = _mm256_cvtps_epi32(_mm256_min_ps(values, ceiling));
        const __m128i words =
            _mm_packs_epi32(_mm256_castsi256_si128(whole), _mm256_extracti128_si256(whole, 1));
        _mm_storel_epi64(reinterpret_cast<__m128i*>(bytes), _mm_packus_epi16(words, words));
    }
    /// As `store_activations` with a ceiling of 255, for four vectors at once.
    static void store_bytes(std::uint8_t* bytes, const Floats* values) {
        const auto words = [&](int first) {
            return _mm256_packs_epi32(_mm256_cvtps_epi32(values[first]),
                                      _mm256_cvtps_epi32(values[first + 1]));
        };
        // Packing works within each half of a vector.
        const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        _mm256_storeu_si256(
            reinterpret_cast<Bytes*>(bytes),
            _mm256_permutevar8x32_epi32(_mm256_packus_epi16(words(0), words(2)), order));
    }
    static void conceal(Sums& vector) { asm volatile("" : "+x"(vector)); }
};

} // namespace kosumi::kernels
