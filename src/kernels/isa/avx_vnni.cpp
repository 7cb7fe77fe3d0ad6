#include "avx2_base.hpp"

namespace kosumi::kernels {
namespace {

/// For CPUs that have the dot-product instruction but not AVX-512, such as Intel's recent laptops.
struct AvxVnni : Avx2Base<AvxVnni> {
    /// Twelve sums, two vectors of weights and one of inputs fit the sixteen registers.
    static constexpr int pixels = 6;
    static constexpr int lowest_byte = 0;

    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        // Without {vex} the assembler would choose the AVX-512 encoding of the same instruction.
        asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums) : "x"(inputs), "x"(weights));
    }
};

} // namespace

extern constexpr Kernel avx_vnni_kernel = tiled_kernel<AvxVnni>("avx-vnni");

} // namespace kosumi::kernels
