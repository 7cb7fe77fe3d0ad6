#pragma once

#include "kosumi/kernels/conv_job.hpp"

// The convolution, written once for every instruction set. An `Isa` supplies:
//   Sums, Bytes, Floats    vectors of `lanes` integers, of 4 * lanes bytes, and of `lanes` floats
//   Words                  the sums again, as a vector whose + and - work on 32 bits
//   vectors, pixels        the largest tile whose sums stay in registers
//   and the operations used below.
// Each Isa is local to its file, so these templates are never shared between files.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::kernels {

template <typename Isa>
concept adds_in_16_bits = requires {
    Isa::add_widened;
};

/// Where the range of the inputs starts that `Isa` multiplies.
template <typename Isa> constexpr int lowest_byte() {
    if constexpr (requires { Isa::lowest_byte; }) return Isa::lowest_byte;
    return 0;
}

/// GCC would otherwise keep each sum twice, as two types, and run out of registers.
template <typename Isa, int Vectors, int Pixels>
[[gnu::always_inline]] inline void conceal_tile(typename Isa::Sums (&sums)[Pixels][Vectors]) {
#pragma GCC unroll 32
    for (int i = 0; i < Pixels * Vectors; ++i) Isa::conceal(sums[i / Vectors][i % Vectors]);
}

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

/// Sums a run of `Length` inputs in 16 bits, which takes half the multiplications of widening each
/// product. The narrow sums begin at `starts`, if there are any.
template <typename Isa, long Length = narrow_run, bool HasStarts = false, int Vectors, int Pixels>
[[gnu::always_inline]] inline void
add_run(typename Isa::Sums (&sums)[Pixels][Vectors], const std::uint8_t* run, long inputs,
        const std::int8_t* weights, long group_bytes, const typename Isa::Sums* starts = nullptr) {
    typename Isa::Sums narrow[Pixels][Vectors];
    add_quad<Isa, true>(narrow, run, inputs, weights, group_bytes);
    if constexpr (HasStarts) {
#pragma GCC unroll 32
        for (int i = 0; i < Pixels * Vectors; ++i)
            Isa::add_narrow(narrow[i / Vectors][i % Vectors], starts[i % Vectors]);
    }
#pragma GCC unroll 16
    for (long at = 4; at < Length; at += 4) {
        add_quad<Isa, false>(narrow, run + at, inputs, weights + at * 16, group_bytes);
    }
#pragma GCC unroll 16
    for (long p = 0; p < Pixels; ++p) {
#pragma GCC unroll 4
        for (long v = 0; v < Vectors; ++v) Isa::add_widened(sums[p][v], narrow[p][v]);
    }
}

/// Adds the products of `length` bytes of inputs. The next neighbour's start `inputs` bytes later.
template <typename Isa, int Vectors, int Pixels>
[[gnu::always_inline]] inline void add_inputs(typename Isa::Sums (&sums)[Pixels][Vectors],
                                              const std::uint8_t* first, long length, long inputs,
                                              const std::int8_t* weights, long group_bytes) {
    constexpr long step = adds_in_16_bits<Isa> ? narrow_run : 4;
    const std::uint8_t* at = first;
#pragma GCC unroll 1
    do {
        if constexpr (adds_in_16_bits<Isa>) {
            add_run<Isa>(sums, at, inputs, weights, group_bytes);
        } else {
            add_quad<Isa, false>(sums, at, inputs, weights, group_bytes);
        }
        at += step;
        weights += step * 16;
    } while (at != first + length);
}

/// Where an output's weights start, if each filter has `length` of them.
static inline const std::int8_t* first_weights(const std::int8_t* weights, long length,
                                               long output) {
    return weights + output / 16 * 16 * length + output % 16 * 4;
}

/// Turns sums into values and activations, for one vector of output channels. It copies from the
/// job, because each store of bytes might alias that and force it to be read again.
template <typename Isa> class Finisher {
public:
    using Floats = typename Isa::Floats;

    Finisher(const ConvJob& job, long channel)
        : scale_{Isa::load(job.scale + channel)}, bias_{Isa::load(job.bias + channel)},
          gain_{Isa::load(job.gain + channel)}, ceiling_{Floats{} + static_cast<float>(
                                                                        job.largest_activation)},
          outputs_{job.outputs}, values_{job.values != nullptr ? job.values + channel : nullptr},
          activations_{job.activations + channel}, accumulates_{job.accumulates} {}

    [[gnu::always_inline]] void operator()(long pixel, typename Isa::Words sums) const {
        const long at = pixel * outputs_;
        Floats value = __builtin_convertvector(sums, Floats) * scale_ + bias_;
        if (values_ != nullptr) {
            if (accumulates_) value += Isa::load(values_ + at);
            __builtin_memcpy(values_ + at, &value, sizeof value);
        }
        Isa::store_activations(activations_ + at, value * gain_, ceiling_);
    }

private:
    Floats scale_;
    Floats bias_;
    Floats gain_;
    Floats ceiling_;
    long outputs_;
    float* values_;
    std::uint8_t* activations_;
    bool accumulates_;
};

template <typename Isa, int Vectors, int Pixels>
[[gnu::always_inline]] inline void finish_tile(const ConvJob& job,
                                               const typename Isa::Sums (&sums)[Pixels][Vectors],
                                               long output, long pixel) {
#pragma GCC unroll 4
    for (long v = 0; v < Vectors; ++v) {
        const Finisher<Isa> finish{job, output + v * Isa::lanes};
#pragma GCC unroll 16
        for (long p = 0; p < Pixels; ++p) finish(pixel + p, typename Isa::Words(sums[p][v]));
    }
}

/// Calls `visit(first, length)` for segments that each fit a tile. They are cut evenly, since a
/// short last one would spend its time loading weights.
template <typename Isa, typename Visit> void for_each_segment(long pixels, Visit visit) {
    const long segments = (pixels + Isa::pixels - 1) / Isa::pixels;
    for (long segment = 0, first = 0; segment < segments; ++segment) {
        const long length = pixels / segments + (segment < pixels % segments ? 1 : 0);
        visit(first, length);
        first += length;
    }
}

template <int Vectors, int Pixels, typename Visit>
void visit_tile(Visit& visit, long output, long first, long length) {
    if constexpr (Pixels > 1) {
        if (length < Pixels) return visit_tile<Vectors, Pixels - 1>(visit, output, first, length);
    }
    visit.template operator()<Vectors, Pixels>(output, first);
}

/// Calls `visit<Vectors, Pixels>(first output, first pixel)` for tiles that cover a line of pixels.
template <typename Isa, typename Visit> void for_each_tile(long outputs, long pixels, Visit visit) {
    constexpr long tile_channels = Isa::vectors * Isa::lanes;
    for (long output = 0; output < outputs; output += tile_channels) {
        for_each_segment<Isa>(pixels, [&](long first, long length) {
            if constexpr (tile_channels > 16) {
                if (output + tile_channels > outputs)
                    return visit_tile<1, Isa::pixels>(visit, output, first, length);
            }
            return visit_tile<Isa::vectors, Isa::pixels>(visit, output, first, length);
        });
    }
}

/// `Pixels` neighbours in a row by `Vectors` vectors of output channels.
template <typename Isa, int Vectors, int Pixels>
[[gnu::noinline]] void convolve_tile(const ConvJob& job, long output, long pixel) {
    const long inputs = job.inputs;
    // The taps of one row are next to each other in memory.
    const long row_bytes = inputs * job.width;
    const long row_stride = inputs * (job.columns + 1);
    const long length = row_bytes * job.width;
    // The rows beyond the board hold only zeros, and are skipped.
    const long reach = job.width / 2;
    const long first_row = pixel < job.columns ? reach : 0;
    const long end_row = job.width - (pixel >= (job.rows - 1L) * (job.columns + 1) ? reach : 0);
    const std::uint8_t* const corner = job.input + (pixel - reach) * inputs - reach * row_stride;
    const std::int8_t* const weights = first_weights(job.weights, length, output);

    typename Isa::Sums sums[Pixels][Vectors];
#pragma GCC unroll 32
    for (int i = 0; i < Pixels * Vectors; ++i)
        sums[i / Vectors][i % Vectors] = typename Isa::Sums{};
    for (long y = first_row; y < end_row; ++y) {
        add_inputs<Isa>(sums, corner + y * row_stride, row_bytes, inputs,
                        weights + y * row_bytes * 16, length * 16);
    }
    finish_tile<Isa>(job, sums, output, pixel);
}

template <typename Isa> void convolve_row(const ConvJob& job, long y) {
    for_each_tile<Isa>(job.outputs, job.columns, [&]<int Vectors, int Pixels>(long output, long x) {
        convolve_tile<Isa, Vectors, Pixels>(job, output, y * (job.columns + 1) + x);
    });
}

template <typename Isa> void convolve_in_tiles(const ConvJob& job) {
    for (long y = 0; y < job.rows; ++y) convolve_row<Isa>(job, y);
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

} // namespace kosumi::kernels
// NOLINTEND(modernize-avoid-c-arrays)
