#pragma once

// Kernel files are compiled for instruction sets that the CPU may lack. They must share no inline
// function with other files, or the linker could pick their copy: so this header has only data.
#include <cstdint>

namespace kosumi::kernels {

/// How many input channels make a run; see ConvJob::has_narrow_runs.
inline constexpr int narrow_run = 32;

/// The two ceilings of activations. Winograd's method adds up two inputs, and x86 without VNNI
/// cannot multiply the eight bits that the higher one then needs.
inline constexpr int seven_bits = 127;
inline constexpr int six_bits = 63;
/// What that method adds to the differences of six-bit inputs, so that they are not negative.
inline constexpr std::uint8_t row_pair_offset = 64;
/// The largest job that it has room for.
inline constexpr int most_paired_size = 19;
inline constexpr int most_paired_inputs = 128;

/// A 3x3 convolution's weights again, for Winograd's method. Null where they do not fit.
struct PairedJob {
    /// As ConvJob::weights, with the method's factors for taps.
    const std::int8_t* weights = nullptr;
    /// [product][output]: what an offset of one in the inputs adds to that product.
    const std::int32_t* excess = nullptr;
};

/// One convolution over a board. Pixel (x, y) of every buffer is number y * (columns + 1) + x, with
/// its channels side by side. The input has zeros all round the board.
///
///     value = sum of products * scale + bias (+ the old value, if `accumulates`)
///     activation = value * gain, clamped to 0..largest_activation and rounded to nearest even
struct ConvJob {
    int columns;
    int rows;
    /// 1 or 3.
    int width;
    /// Multiples of 16.
    int inputs;
    int outputs;
    /// At most 127, so that a sum of two products fits 16 bits.
    const std::uint8_t* input;
    /// [output / 16][tap][input / 4][output % 16][input % 4]
    const std::int8_t* weights;
    /// Whether, for any input, 16 bits hold the sum over a run's channels 0, 1, 4, 5, 8, 9 and so
    /// on, and likewise over the others.
    bool has_narrow_runs;
    const float* scale;
    const float* bias;
    const float* gain;
    /// May be null.
    float* values;
    bool accumulates;
    std::uint8_t* activations;
    int largest_activation = seven_bits;
    /// These change the speed, and never the result. Only the wide pairs take seven bits.
    PairedJob for_row_pairs{};
    PairedJob for_wide_row_pairs{};
};

} // namespace kosumi::kernels
