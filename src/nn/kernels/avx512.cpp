#include "avx512_base.hpp"

namespace kosumi::nn {
namespace {

struct Avx512 : Avx512Base<Avx512> {
    static Sums widened(Sums narrow) { return _mm512_madd_epi16(narrow, _mm512_set1_epi16(1)); }
    static Sums products(Bytes inputs, Bytes weights) {
        return _mm512_maddubs_epi16(inputs, weights);
    }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        sums = _mm512_add_epi32(sums, widened(products(inputs, weights)));
    }
};

struct NarrowAvx512 : Avx512 {
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        // In assembly, because GCC otherwise reorders the additions and spills the products.
        asm("vpaddw %1, %0, %0" : "+v"(sums) : "v"(products(inputs, weights)));
    }
    static void add_widened(Sums& sums, Sums narrow) {
        sums = _mm512_add_epi32(sums, widened(narrow));
        // The registers are needed for the narrow sums.
        asm("" : "+m"(sums));
    }
};

} // namespace

extern constexpr Kernel avx512_kernel = tiled_kernel<Avx512, NarrowAvx512>("avx512");

} // namespace kosumi::nn
