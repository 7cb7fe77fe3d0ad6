#include "avx512_base.hpp"

namespace kosumi::kernels {
namespace {

struct Avx512Vnni : Avx512Base<Avx512Vnni> {
    static constexpr int lowest_byte = 0;

    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        // In assembly, because with the intrinsic GCC copies the sums on every round.
        asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(inputs), "v"(weights));
    }
};

} // namespace

extern constexpr Kernel avx512_vnni_kernel = tiled_kernel<Avx512Vnni>("avx512-vnni");

} // namespace kosumi::kernels
