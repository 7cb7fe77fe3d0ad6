#pragma once

// Only data, for the reason that conv_job.hpp gives.
#include <cstdint>

/// Jobs on tables of floats. A table has a row for each point of the board, from the top left, and
/// a column for each channel.
namespace kosumi::kernels {

/// Every count of channels in these jobs is a multiple of this.
inline constexpr int channel_multiple = 32;

enum class Activation { identity, relu, mish, silu };

/// output = activation(input * row's factor * scale + bias) * gain * gate
struct ActivationJob {
    long rows;
    long channels;
    const float* input;
    /// From one row of `input` and of `gate` to the next. The output's rows have no gaps.
    long stride;
    /// Null for ones.
    const float* row_factors;
    const float* scale;
    const float* bias;
    const float* gain;
    /// Null for ones.
    const float* gate;
    Activation activation;
    float* output;
};

/// output = left * right, in floats.
struct FloatProductJob {
    long rows;
    long depth;
    long columns;
    const float* left;
    long left_stride;
    /// [depth][columns]
    const float* right;
    /// [rows][columns]
    float* output;
};

/// One head of attention: each query's output is the mean of the values, weighted by the softmax
/// of its products with the keys.
struct AttentionJob {
    long points;
    long first_query;
    long end_query;
    long key_length;
    long value_length;
    /// These three have `stride` floats a row.
    const float* queries;
    const float* keys;
    const float* values;
    long stride;
    float* output;
    long output_stride;
    /// Aligned to 64 bytes, with room for `channel_multiple * (points + 1 + both lengths)`.
    float* scratch;
};

/// A 3x3 convolution is done by Winograd's method, which gets a tile of 2x2 points from 16 products
/// instead of 36. A 1x1 convolution has tiles of one point, and one product.
inline constexpr int winograd_products = 16;
/// The most tiles of one RoundedConvJob.
inline constexpr int most_tiles = 100;
/// The two lengths of a run, in input channels; see RoundedConvJob::weights.
inline constexpr int short_run = 16;
inline constexpr int long_run = 64;

/// A convolution of floats that is computed in bytes. The inputs of each product of each tile are
/// rounded to 256 steps between their own least and greatest value, so no range has to be known
/// beforehand.
struct RoundedConvJob {
    long columns;
    long rows;
    /// 1 or 3.
    long width;
    long inputs;
    long outputs;
    /// Tiles are numbered row by row.
    long first_tile;
    long tiles;
    /// Only these outputs are computed. Both are multiples of `channel_multiple`.
    long first_output;
    long end_output;
    const float* input;
    /// A row of zeros, for the points beyond the edge.
    const float* zeros;
    /// [output / 16][product][input / 4][output % 16][input % 4]
    ///
    /// Two limits let x86 without VNNI add up in 16 bits and still be exact. The weights of
    /// channels 0 and 1, of 2 and 3 and so on, have a sum within 128. In a run, the
    /// magnitudes of those of channels 0, 1, 4, 5 and so on have a sum within 255, as do the
    /// others.
    const std::int8_t* weights;
    /// A long run is quicker there, and leaves the weights coarser. It needs a width of 3.
    long run;
    /// [output / 16][product][0 or 1][output % 16]: the weights' step, and the sum of their bytes.
    const float* steps_and_sums;
    const float* bias;
    float* output;
    /// Whether the result is added to `output`.
    bool accumulates;
    /// Aligned to 64 bytes, with room for `scratch_per_input` bytes for each input, and
    /// `scratch_for_results`.
    std::uint8_t* scratch;
};
inline constexpr long scratch_per_input = 2000;
inline constexpr long scratch_for_results = most_tiles * (winograd_products + 1L) * 128;

} // namespace kosumi::kernels
