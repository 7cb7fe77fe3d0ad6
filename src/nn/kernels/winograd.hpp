#pragma once

#include "tiles.hpp"

// Winograd's method, which gets two outputs of a filter of three from four products instead of six.
// With the inputs d0 to d3 and the weights g0 to g2:
//   m0 = (d0 - d2) * 2 g0           m1 = (d1 + d2) * (g0 + g1 + g2)
//   m3 = (d3 - d1) * 2 g2           m2 = (d2 - d1) * (g0 - g1 + g2)
// The outputs are exactly half of m0 + m1 + m2, and half of m1 - m2 + m3. Used down the board, that
// adds a bit to the inputs. Used across it as well, it adds a second one.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::nn {

/// The inputs are transformed this many channels at a time.
using Run = std::uint8_t __attribute__((vector_size(narrow_run), aligned(1), may_alias));

[[gnu::always_inline]] static inline void transform_inputs(Run& d0, Run& d1, Run& d2, Run& d3) {
    const Run sum = d1 + d2;
    d0 -= d2;
    d3 -= d1;
    d2 -= d1;
    d1 = sum;
}

/// Works out `count` of the products m, each over `length` bytes of inputs. A product's inputs lie
/// `product_step` after those of the one before, and a neighbour's `pixel_step`.
template <typename Isa, int Vectors, int Pixels>
[[gnu::always_inline]] inline void multiply(typename Isa::Sums (*products)[Pixels][Vectors],
                                            long count, const std::uint8_t* inputs, long length,
                                            long product_step, long pixel_step,
                                            const std::int8_t* weights, long group_bytes) {
#pragma GCC unroll 1
    for (long product = 0; product < count; ++product) {
        typename Isa::Sums sums[Pixels][Vectors];
#pragma GCC unroll 32
        for (int i = 0; i < Pixels * Vectors; ++i)
            sums[i / Vectors][i % Vectors] = typename Isa::Sums{};
        add_inputs<Isa>(sums, inputs + product * product_step, length, pixel_step,
                        weights + product * length * 16, group_bytes);
#pragma GCC unroll 32
        for (int i = 0; i < Pixels * Vectors; ++i)
            products[product][i / Vectors][i % Vectors] = sums[i / Vectors][i % Vectors];
    }
}

/// Turns the four products into the doubled outputs, in the first two places.
template <typename Words>
[[gnu::always_inline]] static inline void transform_products(Words (&m)[4]) {
    m[0] += m[1] + m[2];
    m[1] += m[3] - m[2];
}

template <typename Isa> typename Isa::Words load_words(const std::int32_t* from) {
    typename Isa::Words words;
    __builtin_memcpy(&words, from, sizeof words);
    return words;
}

/// Two rows at a time, for a third fewer products. The inputs keep to seven bits.
template <typename Isa> class InRowPairs {
public:
    explicit InRowPairs(const ConvJob& job) : job_{job} {}

    void convolve() {
        for (long y = 0; y < job_.size; y += 2) {
            transform_rows(y);
            for_each_tile<Isa>(job_.outputs, job_.size,
                               [&]<int Vectors, int Pixels>(long output, long x) {
                                   this->template convolve_tile<Vectors, Pixels>(output, x, y);
                               });
        }
    }

private:
    using Words = typename Isa::Words;

    void transform_rows(long y) {
        const long stride = (job_.size + 1L) * job_.inputs;
        const std::uint8_t* const top = job_.input + (y - 1) * stride - job_.inputs;
        // Below the zeros under the board there is no memory. What would be there is never used.
        const long bottom = (y + 1 < job_.size ? 3 : 2) * stride;
        for (long at = 0, end = stride + job_.inputs; at < end; at += narrow_run) {
            const auto read = [&](long offset) {
                return reinterpret_cast<const Run*>(top + at + offset);
            };
            Run d[4] = {*read(0), *read(stride), *read(2 * stride), *read(bottom)};
            transform_inputs(d[0], d[1], d[2], d[3]);
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i)
                *reinterpret_cast<Run*>(rows_[i] + at) = i == 1 ? d[i] : d[i] + row_pair_offset;
        }
    }

    template <int Vectors, int Pixels>
    [[gnu::noinline]] void convolve_tile(long output, long x, long y) const {
        const ConvJob job = job_;
        const long length = 3L * job.inputs;
        const std::int8_t* const weights =
            first_weights(job.for_row_pairs.weights, 4 * length, output);
        const bool has_lower = y + 1 < job.size;
        typename Isa::Sums products[4][Pixels][Vectors];
        multiply<Isa>(products, has_lower ? 4 : 3, rows_[0] + x * job.inputs, length,
                      sizeof rows_[0], job.inputs, weights, 4 * length * 16);
        for (long v = 0; v < Vectors; ++v) {
            const long channel = output + v * Isa::lanes;
            const Finisher<Isa> finish{job, channel, 0.5F};
            const Words upper_excess = load_words<Isa>(job.for_row_pairs.excess + channel);
            const Words lower_excess =
                load_words<Isa>(job.for_row_pairs.excess + job.outputs + channel);
            for (long p = 0; p < Pixels; ++p) {
                const auto m = [&](int i) { return Words(products[i][p][v]); };
                const long pixel = y * (job.size + 1) + x + p;
                finish(pixel, m(0) + m(1) + m(2) - upper_excess);
                if (has_lower) finish(pixel + job.size + 1, m(1) - m(2) + m(3) - lower_excess);
            }
        }
    }

    const ConvJob& job_;
    alignas(64) std::uint8_t rows_[4][(most_paired_size + 2) * most_paired_inputs];
};

/// Squares of four points, for under half the products. The inputs take all eight bits, which only
/// x86's dot-product instruction allows.
template <typename Isa, long Inputs> class InSquares {
public:
    explicit InSquares(const ConvJob& job) : job_{job} {}

    void convolve() {
        const long across = (job_.size + 1) / 2;
        long x = 0;
        long y = 0;
        for_each_segment<Isa>(across * across, [&](long, long count) {
            for (long square = 0; square < count; ++square) {
                corners_[square] = {x, y};
                transform_square(square, x, y);
                x += 2;
                if (x >= job_.size) {
                    x = 0;
                    y += 2;
                }
            }
            for_each_tile<Isa>(job_.outputs, count,
                               [&]<int Vectors, int Pixels>(long output, long) {
                                   this->template convolve_tile<Vectors, Pixels>(output);
                               });
        });
    }

private:
    using Words = typename Isa::Words;

    struct Corner {
        long x;
        long y;
    };

    void transform_square(long square, long x, long y) {
        constexpr long inputs = Inputs;
        const long stride = (job_.size + 1L) * inputs;
        const std::uint8_t* const first = job_.input + (y - 1) * stride + (x - 1) * inputs;
        // Beyond the zeros round the board there may be no memory. What would be there is never
        // used.
        const long rows[4] = {0, stride, 2 * stride, (y + 1 < job_.size ? 3 : 2) * stride};
        const long columns[4] = {0, inputs, 2 * inputs, (x + 1 < job_.size ? 3 : 2) * inputs};
        for (long run = 0; run < inputs / narrow_run; ++run) {
            Run d[4][4];
#pragma GCC unroll 4
            for (int j = 0; j < 4; ++j) {
#pragma GCC unroll 4
                for (int i = 0; i < 4; ++i)
                    d[j][i] = *reinterpret_cast<const Run*>(first + run * narrow_run + rows[i] +
                                                            columns[j]);
                transform_inputs(d[j][0], d[j][1], d[j][2], d[j][3]);
            }
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) {
                transform_inputs(d[0][i], d[1][i], d[2][i], d[3][i]);
#pragma GCC unroll 4
                for (int j = 0; j < 4; ++j) {
                    *reinterpret_cast<Run*>(squares_[4 * j + i][square] + run * narrow_run) =
                        i == 1 && j == 1 ? d[j][i] : d[j][i] + square_offset;
                }
            }
        }
    }

    template <int Vectors, int Pixels> [[gnu::noinline]] void convolve_tile(long output) const {
        const ConvJob job = job_;
        constexpr long length = Inputs;
        const std::int8_t* const weights =
            first_weights(job.for_squares.weights, 16 * length, output);
        typename Isa::Sums products[16][Pixels][Vectors];
        multiply<Isa>(products, 16, squares_[0][0], length, sizeof squares_[0],
                      sizeof squares_[0][0], weights, 16 * length * 16);
        for (long v = 0; v < Vectors; ++v) {
            const long channel = output + v * Isa::lanes;
            const Finisher<Isa> finish{job, channel, 0.25F};
            Words excess[4];
#pragma GCC unroll 4
            for (long i = 0; i < 4; ++i)
                excess[i] = load_words<Isa>(job.for_squares.excess + i * job.outputs + channel);
#pragma GCC unroll 1
            for (long p = 0; p < Pixels; ++p) {
                Words rows[2][4];
#pragma GCC unroll 4
                for (int j = 0; j < 4; ++j) {
                    Words m[4];
#pragma GCC unroll 4
                    for (int i = 0; i < 4; ++i) m[i] = Words(products[4 * j + i][p][v]);
                    transform_products(m);
                    rows[0][j] = m[0];
                    rows[1][j] = m[1];
                }
                const auto [x, y] = corners_[p];
#pragma GCC unroll 2
                for (long row = 0; row < 2; ++row) {
                    if (y + row == job.size) break;
                    transform_products(rows[row]);
                    const long pixel = (y + row) * (job.size + 1) + x;
                    finish(pixel, rows[row][0] - excess[row]);
                    if (x + 1 < job.size) finish(pixel + 1, rows[row][1] - excess[2 + row]);
                }
            }
        }
    }

    const ConvJob& job_;
    Corner corners_[Isa::pixels];
    alignas(64) std::uint8_t squares_[16][Isa::pixels][Inputs];
};

/// Takes the quickest way that the job allows. `NarrowIsa` is for weights with narrow runs.
template <typename Isa, typename NarrowIsa = Isa> constexpr Kernel tiled_kernel(const char* name) {
    const auto convolve = [](const ConvJob& job) {
        if constexpr (requires { Isa::takes_eight_bits; }) {
            if (job.for_squares.weights != nullptr && job.inputs == 32)
                return InSquares<Isa, 32>{job}.convolve();
            if (job.for_squares.weights != nullptr && job.inputs == 64)
                return InSquares<Isa, 64>{job}.convolve();
        } else {
            if (job.for_row_pairs.weights != nullptr) return InRowPairs<NarrowIsa>{job}.convolve();
        }
        return (job.has_narrow_runs ? convolve_in_tiles<NarrowIsa> : convolve_in_tiles<Isa>)(job);
    };
    return {name, convolve, multiply_in_registers<NarrowIsa>};
}

} // namespace kosumi::nn
// NOLINTEND(modernize-avoid-c-arrays)
