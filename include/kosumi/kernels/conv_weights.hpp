#pragma once

#include "kosumi/kernels/conv_job.hpp"
#include "kosumi/support/aligned_vector.hpp"

#include <span>

namespace kosumi::kernels {

/// As PairedJob wants them. Empty where they do not fit.
struct PairedWeights {
    AlignedVector<std::int8_t> weights;
    AlignedVector<std::int32_t> excess;
};

/// Arranged as ConvJob wants it, with the outputs padded to a multiple of 16.
struct Conv {
    int width = 0;
    int inputs = 0;
    int outputs = 0;
    AlignedVector<std::int8_t> weights;
    bool has_narrow_runs = false;
    AlignedVector<float> scale;
    AlignedVector<float> bias;
    AlignedVector<float> gain;
    int largest_activation = seven_bits;
    PairedWeights for_row_pairs{};
    PairedWeights for_wide_row_pairs{};
};

/// A convolution in every arrangement that its weights allow, without its scales, biases and gains.
/// `filters` is [output][row][column][input].
Conv arranged_conv(int width, int inputs, std::span<const std::int8_t> filters, int largest_input);

/// Without its buffers.
ConvJob job_for(const Conv& conv, int columns, int rows);

} // namespace kosumi::kernels
