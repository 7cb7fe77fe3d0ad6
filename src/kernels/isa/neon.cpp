#include "neon_base.hpp"

namespace kosumi::kernels {
namespace {

struct Neon : NeonBase<Neon> {
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        const int16x8_t low = vmull_s8(vget_low_s8(inputs), vget_low_s8(weights));
        sums = vpadalq_s16(sums, vpaddq_s16(low, vmull_high_s8(inputs, weights)));
    }
};

} // namespace

extern constexpr Kernel neon_kernel = tiled_kernel<Neon>("neon");

} // namespace kosumi::kernels
