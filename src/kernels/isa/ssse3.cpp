#include "tiled_kernel.hpp"

#include <tmmintrin.h>

namespace kosumi::kernels {
namespace {

struct Ssse3 {
    using Sums = __m128i;
    using Words = std::int32_t __attribute__((vector_size(16)));
    using Bytes = __m128i;
    using Floats = __m128;
    static constexpr int lanes = 4;
    static constexpr int vectors = 4;
    static constexpr int pixels = 2;

    static Bytes load(const std::int8_t* bytes) {
        return _mm_loadu_si128(reinterpret_cast<const Bytes*>(bytes));
    }
    static Floats load(const float* floats) { return _mm_loadu_ps(floats); }
    static Bytes repeat(std::int32_t four_bytes) { return _mm_set1_epi32(four_bytes); }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        const __m128i pairs = _mm_maddubs_epi16(inputs, weights);
        sums = _mm_add_epi32(sums, _mm_madd_epi16(pairs, _mm_set1_epi16(1)));
    }
    static void store_activations(std::uint8_t* bytes, Floats values, Floats ceiling) {
        const __m128i whole = _mm_cvtps_epi32(_mm_min_ps(values, ceiling));
        const __m128i words = _mm_packs_epi32(whole, whole);
        const std::int32_t packed = _mm_cvtsi128_si32(_mm_packus_epi16(words, words));
        __builtin_memcpy(bytes, &packed, sizeof packed);
    }
    static void conceal(Sums& vector) { asm volatile("" : "+x"(vector)); }
};

struct NarrowSsse3 : Ssse3 {
    static Sums products(Bytes inputs, Bytes weights) { return _mm_maddubs_epi16(inputs, weights); }
    static void add_narrow(Sums& sums, Sums more) {
        // In assembly, because GCC otherwise reorders the additions and runs out of registers.
        asm("paddw %1, %0" : "+x"(sums) : "x"(more));
    }
    static Sums negated(Sums narrow) { return _mm_sub_epi16(Sums{}, narrow); }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        add_narrow(sums, products(inputs, weights));
    }
    static void add_widened(Sums& sums, Sums narrow) {
        sums = _mm_add_epi32(sums, _mm_madd_epi16(narrow, _mm_set1_epi16(1)));
        // The registers are needed for the narrow sums.
        asm("" : "+m"(sums));
    }
};

} // namespace

extern constexpr Kernel ssse3_kernel = tiled_kernel<Ssse3, NarrowSsse3>("ssse3");

} // namespace kosumi::kernels
