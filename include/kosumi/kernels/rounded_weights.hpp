#pragma once

#include "kosumi/kernels/float_jobs.hpp"
#include "kosumi/support/aligned_vector.hpp"

#include <span>

namespace kosumi::kernels {

/// A convolution in floats. Both counts of channels are multiples of `channel_multiple`.
struct FloatWeights {
    long width = 1;
    long inputs = 0;
    long outputs = 0;
    /// [row][column][input][output]
    AlignedVector<float> values{};
};

/// The same as a RoundedConvJob wants it.
struct RoundedWeights {
    long width = 1;
    long inputs = 0;
    long outputs = 0;
    long run = short_run;
    AlignedVector<std::int8_t> bytes{};
    AlignedVector<float> steps_and_sums{};

    long tiles_on(long columns, long rows) const {
        return width == 1 ? columns * rows : (columns + 1) / 2 * ((rows + 1) / 2);
    }
    /// Without its tiles, its bias and its buffers.
    RoundedConvJob job_for(long columns, long rows) const;
};

/// A rounded weight errs in the same way at every point, so its error survives any pooling over the
/// board. That part can be put right for the price of one more point.
struct RoundedLayer {
    RoundedWeights weights;
    /// A 1x1 convolution. Applied to each channel's total over the board times `share_of_total`, it
    /// gives the bias that cancels the mean error.
    RoundedWeights correction;

    float share_of_total(long columns, long rows) const;
};

/// Coarse weights err about three times as much. Without VNNI, x86 convolves a tenth faster with
/// them.
enum class Grain { fine, coarse };

/// The inputs will arrive multiplied by `gains`, which the weights undo.
RoundedLayer round_layer(const FloatWeights& weights, std::span<const float> gains,
                         Grain grain = Grain::fine);

} // namespace kosumi::kernels
