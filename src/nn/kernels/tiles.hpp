#pragma once

#include "kosumi/nn/conv_job.hpp"

// The convolution, written once for every instruction set. An `Isa` supplies:
//   Sums, Bytes, Floats    vectors of `lanes` integers, of 4 * lanes bytes, and of `lanes` floats
//   vectors, pixels        the largest tile whose sums stay in registers
//   and the operations used below. One that has `add_widened` adds its products in 16 bits.
// Each Isa is local to its file, so these templates are never shared between files.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::nn {

/// Adds the products of four input channels, for `Pixels` neighbours and `Vectors` of outputs.
template <typename Isa, bool Starts, int Vectors, int Pixels>
[[gnu::always_inline]] inline void add_quad(typename Isa::Sums (&sums)[Pixels][Vectors],
                                            const std::uint8_t* quad, long inputs,
                                            const std::int8_t* weights, long group_bytes) {
    typename Isa::Bytes factors[Vectors];
#pragma GCC unroll 4
    for (long v = 0; v < Vectors; ++v) {
        const long channel = v * Isa::lanes;
        factors[v] = Isa::load(weights + channel / 16 * group_bytes + channel % 16 * 4);
    }
#pragma GCC unroll 16
    for (long p = 0; p < Pixels; ++p) {
        std::int32_t four_inputs = 0;
        __builtin_memcpy(&four_inputs, quad + p * inputs, 4);
        const typename Isa::Bytes repeated = Isa::repeat(four_inputs);
#pragma GCC unroll 4
        for (long v = 0; v < Vectors; ++v) {
            if constexpr (Starts) {
                sums[p][v] = Isa::products(repeated, factors[v]);
            } else {
                Isa::add_products(sums[p][v], repeated, factors[v]);
            }
        }
    }
}

/// Sums one run of inputs in 16 bits, which takes half the multiplications of widening each
/// product.
template <typename Isa, int Vectors, int Pixels>
[[gnu::always_inline]] inline void add_run(typename Isa::Sums (&sums)[Pixels][Vectors],
                                           const std::uint8_t* run, long inputs,
                                           const std::int8_t* weights, long group_bytes) {
    typename Isa::Sums narrow[Pixels][Vectors];
    add_quad<Isa, true>(narrow, run, inputs, weights, group_bytes);
#pragma GCC unroll 8
    for (long at = 4; at < narrow_run; at += 4) {
        add_quad<Isa, false>(narrow, run + at, inputs, weights + at * 16, group_bytes);
    }
#pragma GCC unroll 16
    for (long p = 0; p < Pixels; ++p) {
#pragma GCC unroll 4
        for (long v = 0; v < Vectors; ++v) Isa::add_widened(sums[p][v], narrow[p][v]);
    }
}

/// `Pixels` neighbours in a row by `Vectors` vectors of output channels.
template <typename Isa, int Vectors, int Pixels>
void convolve_tile(const ConvJob& job, long pixel, long output) {
    const long inputs = job.inputs;
    const long row_bytes = inputs * job.width;
    const long row_stride = inputs * (job.size + 1);
    const long group_bytes = row_bytes * job.width * 16;
    // The rows beyond the board hold only zeros, and are skipped.
    const long reach = job.width / 2;
    const long first_row = pixel < job.size ? reach : 0;
    const long end_row = job.width - (pixel >= (job.size - 1L) * (job.size + 1) ? reach : 0);
    const std::uint8_t* row =
        job.input + (pixel - reach) * inputs + (first_row - reach) * row_stride;
    const std::int8_t* weights =
        job.weights + output / 16 * group_bytes + first_row * row_bytes * 16 + output % 16 * 4;

    constexpr bool is_narrow = requires {
        Isa::add_widened;
    };
    constexpr long step = is_narrow ? narrow_run : 4;
    typename Isa::Sums sums[Pixels][Vectors];
#pragma GCC unroll 32
    for (int i = 0; i < Pixels * Vectors; ++i)
        sums[i / Vectors][i % Vectors] = typename Isa::Sums{};
    for (long y = first_row; y < end_row; ++y, row += row_stride) {
        // The taps of one row are next to each other in memory.
        for (const std::uint8_t* at = row; at != row + row_bytes;
             at += step, weights += step * 16) {
            if constexpr (is_narrow) {
                add_run<Isa>(sums, at, inputs, weights, group_bytes);
            } else {
                add_quad<Isa, false>(sums, at, inputs, weights, group_bytes);
            }
        }
    }

    // Copied, because each store of bytes below might alias the job and force it to be read again.
    const ConvJob local = job;
#pragma GCC unroll 4
    for (long v = 0; v < Vectors; ++v) {
        const long channel = output + v * Isa::lanes;
        const typename Isa::Floats scale = Isa::load(local.scale + channel);
        const typename Isa::Floats bias = Isa::load(local.bias + channel);
        const typename Isa::Floats gain = Isa::load(local.gain + channel);
#pragma GCC unroll 16
        for (long p = 0; p < Pixels; ++p) {
            const long at = (pixel + p) * local.outputs + channel;
            typename Isa::Floats value = Isa::to_floats(sums[p][v]) * scale + bias;
            if (local.accumulates) value += Isa::load(local.values + at);
            if (local.values != nullptr) __builtin_memcpy(local.values + at, &value, sizeof value);
            Isa::store_activations(local.activations + at, value * gain);
        }
    }
}

template <typename Isa, int Vectors, int Pixels = Isa::pixels>
void convolve_segment(const ConvJob& job, long pixel, long output, int length) {
    if constexpr (Pixels > 1) {
        if (length < Pixels) {
            convolve_segment<Isa, Vectors, Pixels - 1>(job, pixel, output, length);
            return;
        }
    }
    convolve_tile<Isa, Vectors, Pixels>(job, pixel, output);
}

template <typename Isa, int Vectors> void convolve_channels(const ConvJob& job, long output) {
    // Rows are cut evenly, since a short last tile would spend its time loading weights.
    const int segments = (job.size + Isa::pixels - 1) / Isa::pixels;
    const int shortest = job.size / segments;
    const int longer_segments = job.size % segments;
    for (long y = 0; y < job.size; ++y) {
        long pixel = y * (job.size + 1);
        for (int segment = 0; segment < segments; ++segment) {
            const int length = shortest + (segment < longer_segments ? 1 : 0);
            convolve_segment<Isa, Vectors>(job, pixel, output, length);
            pixel += length;
        }
    }
}

template <typename Isa> void convolve_in_tiles(const ConvJob& job) {
    constexpr long tile_channels = Isa::vectors * Isa::lanes;
    long output = 0;
    for (; output + tile_channels <= job.outputs; output += tile_channels) {
        convolve_channels<Isa, Isa::vectors>(job, output);
    }
    if constexpr (tile_channels > 16) {
        if (output < job.outputs) convolve_channels<Isa, 1>(job, output);
    }
}

template <typename Isa> double multiply_in_registers(int rounds) {
    constexpr int chains = 12;
    typename Isa::Sums sums[chains] = {};
    typename Isa::Bytes inputs = Isa::repeat(0);
    const typename Isa::Bytes factors = Isa::repeat(rounds);
    for (int round = 0; round < rounds; ++round) {
#pragma GCC unroll 16
        for (auto& sum : sums) {
            Isa::conceal(inputs);
            Isa::add_products(sum, inputs, factors);
        }
    }
#pragma GCC unroll 16
    for (auto& sum : sums) Isa::conceal(sum);
    return 4.0 * Isa::lanes * chains * rounds;
}

template <typename Isa, typename NarrowIsa = Isa> constexpr Kernel tiled_kernel(const char* name) {
    const auto convolve = [](const ConvJob& job) {
        (job.has_narrow_runs ? convolve_in_tiles<NarrowIsa> : convolve_in_tiles<Isa>)(job);
    };
    return {name, convolve, multiply_in_registers<NarrowIsa>};
}

} // namespace kosumi::nn
// NOLINTEND(modernize-avoid-c-arrays)
