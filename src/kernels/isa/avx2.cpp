#include "avx2_base.hpp"

namespace kosumi::kernels {
namespace {

struct Avx2 : Avx2Base<Avx2> {
    static constexpr int pixels = 5;

    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        const __m256i pairs = _mm256_maddubs_epi16(inputs, weights);
        // In assembly, because GCC otherwise copies or spills the sums on every round.
        asm("vpaddd %1, %0, %0" : "+x"(sums) : "x"(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1))));
    }
};

struct NarrowAvx2 : Avx2 {
    static Sums products(Bytes inputs, Bytes weights) {
        return _mm256_maddubs_epi16(inputs, weights);
    }
    static Sums negated(Sums narrow) { return _mm256_sub_epi16(Sums{}, narrow); }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        asm("vpaddw %1, %0, %0" : "+x"(sums) : "x"(products(inputs, weights)));
    }
    static void add_widened(Sums& sums, Sums narrow) {
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(narrow, _mm256_set1_epi16(1)));
        // The registers are needed for the narrow sums.
        asm("" : "+m"(sums));
    }
};

/// Short runs are widened so often that a smaller tile pays, whose wide sums stay in registers.
struct ShortAvx2 : NarrowAvx2 {
    static constexpr int pixels = 3;
    static constexpr __v16hi ones{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};

    // These are volatile, because in any other order the registers would not suffice.
    static void add_narrow(Sums& sums, const Sums& more) {
        asm volatile("vpaddw %1, %0, %0" : "+x"(sums) : "m"(more));
    }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        asm volatile("vpaddw %1, %0, %0" : "+x"(sums) : "x"(products(inputs, weights)));
    }
    static void add_widened(Sums& sums, Sums narrow) {
        asm volatile("vpmaddwd %2, %1, %1; vpaddd %1, %0, %0"
                     : "+x"(sums), "+&x"(narrow)
                     : "m"(ones));
    }
};

} // namespace

extern constexpr Kernel avx2_kernel = tiled_kernel<Avx2, NarrowAvx2, ShortAvx2>("avx2");

} // namespace kosumi::kernels
