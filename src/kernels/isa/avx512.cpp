#include "avx512_base.hpp"

namespace kosumi::kernels {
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
    static void add_narrow(Sums& sums, Sums more) {
        // In assembly, because GCC otherwise reorders the additions and spills the products.
        asm("vpaddw %1, %0, %0" : "+v"(sums) : "v"(more));
    }
    static Sums negated(Sums narrow) { return _mm512_sub_epi16(Sums{}, narrow); }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        add_narrow(sums, products(inputs, weights));
    }
    static void add_widened(Sums& sums, Sums narrow) {
        sums = _mm512_add_epi32(sums, widened(narrow));
        // The registers are needed for the narrow sums.
        asm("" : "+m"(sums));
    }
};

/// Short runs are widened so often that a smaller tile pays, whose wide sums stay in registers.
struct ShortAvx512 : NarrowAvx512 {
    static constexpr int pixels = 6;

    static void add_widened(Sums& sums, Sums narrow) {
        asm("vpaddd %1, %0, %0" : "+v"(sums) : "v"(widened(narrow)));
    }
};

} // namespace

extern constexpr Kernel avx512_kernel = tiled_kernel<Avx512, NarrowAvx512, ShortAvx512>("avx512");

} // namespace kosumi::kernels
