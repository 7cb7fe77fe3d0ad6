#include "neon_base.hpp"

namespace kosumi::kernels {
namespace {

struct NeonDot : NeonBase<NeonDot> {
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        sums = vdotq_s32(sums, inputs, weights);
    }
};

} // namespace

extern constexpr Kernel neon_dot_kernel = tiled_kernel<NeonDot>("neon-dot");

} // namespace kosumi::kernels
