// The convolution of convolution.cpp again, with the factors of its matrix products rounded to
// 16-bit integers.

#if defined(__AVX2__) && (defined(__AVX512BW__) || !defined(__AVX512F__))

#include "integer_factors.hpp"

namespace kosumi::training::integer {
namespace {

/// Filters as `kosumi_round_filters` leaves them.
struct Filters {
    const Pair* pairs;
    const float* steps;
    long inputs;
    long outputs;
};

/// Writes the 49 products of the tiles and the filters, `matrix_step(outputs)` apart.
const float* filtered(const Chunk& chunk, const Factors& factors, const Filters& filters,
                      Lookahead& lookahead) {
    const long depth = filters.inputs / 2;
    const long outputs = filters.outputs;
    float* const result = scratch<float>(1, products * chunk.matrix_step(outputs));
    for (long i = 0; i < products; ++i) {
        float* const matrix = result + i * chunk.matrix_step(outputs);
        float* const steps = scratch<float>(2, outputs);
        for (long j = 0; j < outputs; ++j) {
            steps[j] = filters.steps[i * outputs + j] / factors.scales[i];
        }
        pairs::multiply({chunk.rows, depth, outputs, factors.matrix(i), depth, 1,
                         filters.pairs + i * depth * outputs, true},
                        lookahead, [=](long row, long column, Lanes sums) {
                            store(matrix + row * outputs + column, sums * load(steps + column));
                        });
    }
    return result;
}

/// Turns products back into squares of points. Calls `write(offset in the tensor, board, channel,
/// values)` for those on the board.
template <const auto& Transform, typename Write>
void for_each_result(const Chunk& chunk, const float* matrices, long channels, Write write) {
    constexpr long side = Transform.size();
    const long step = chunk.matrix_step(channels);
    chunk.for_each_tile<side>([=](long row, long board, const auto& points) {
        for (long channel = 0; channel < channels; channel += lanes) {
            const float* const entry = matrices + row * channels + channel;
            transform_square<Transform>(
                [=](long y, long x) { return load(entry + (y * span + x) * step); },
                [&](long y, long x, Lanes values) {
                    const long point = points[y * side + x];
                    if (point >= 0) write(point * channels + channel, board, channel, values);
                });
        }
    });
}

/// The same matrix with pairs of neighbouring tiles, in place of pairs of channels.
const Pair* paired_by_tiles(std::size_t slot, const Pair* matrix, long rows, long channels) {
    const long half = channels / 2;
    Pair* const result = scratch<Pair>(slot, rows * half);
    for (long row = 0; row < rows * half; row += channels) {
        for (long at = row; at < row + half; at += lanes) {
            const Pairs first = pairs::load(matrix + at);
            const Pairs second = pairs::load(matrix + at + half);
            pairs::store(result + at, pairs::of_low_halves(first, second));
            pairs::store(result + at + half, pairs::of_high_halves(first, second));
        }
    }
    return result;
}

void add_filter_gradient(const Chunk& chunk, const Factors& source, long inputs,
                         const Factors& target, long outputs, float* gradient,
                         Lookahead& lookahead) {
    for (long i = 0; i < products; ++i) {
        float* const matrix = gradient + i * inputs * outputs;
        const float step = 1 / source.scales[i] / target.scales[i];
        pairs::multiply({inputs, chunk.rows / 2, outputs,
                         paired_by_tiles(2, source.matrix(i), chunk.rows, inputs), 1, inputs,
                         paired_by_tiles(3, target.matrix(i), chunk.rows, outputs), false},
                        lookahead, [=](long row, long column, Lanes sums) {
                            float* const place = matrix + row * outputs + column;
                            store(place, load(place) + sums * step);
                        });
    }
}

} // namespace

extern "C" int kosumi_has_integer_layers() {
    return 1;
}

/// From `weights` as (3, 3, input, output) to `filters` as (49, input / 2, output) in panels, and
/// their `steps` as (49, output).
extern "C" void kosumi_round_filters(long inputs, long outputs, const float* weights, Pair* filters,
                                     float* steps) {
    const long half = inputs / 2;
    const long matrix_step = (inputs + 1) * lanes;
    float* const exact = scratch<float>(1, products * matrix_step);
    for (long output = 0; output < outputs; output += lanes) {
        for (long input = 0; input < inputs; ++input) {
            transform_square<winograd::from_filter>(
                [=](long y, long x) {
                    return load(weights + ((y * 3 + x) * inputs + input) * outputs + output);
                },
                [=](long y, long x, Lanes value) {
                    store(exact + (y * span + x) * matrix_step + input * lanes, value);
                });
        }
        for (long i = 0; i < products; ++i) {
            const auto at = [=](long input) {
                return load(exact + i * matrix_step + input * lanes);
            };
            Lanes peak = Lanes{} + tiny;
            Lanes total{};
            for (long input = 0; input < inputs; ++input) {
                peak = larger(magnitude(at(input)), peak);
                total += magnitude(at(input));
            }
            const Lanes step =
                larger(peak / largest_factor, total * (largest_factor / largest_sum));
            store(steps + i * outputs + output, step);
            const Lanes scale = 1 / step;
            const long in_panel = output % pairs::panel;
            Pair* const column = filters + (i * outputs + output - in_panel) * half + in_panel;
            for (long input = 0; input < half; ++input) {
                pairs::store(column + input * pairs::panel,
                             pairs::of_low_halves(pairs::rounded(at(input) * scale),
                                                  pairs::rounded(at(half + input) * scale)));
            }
        }
    }
}

/// output = convolution of relu(input * scale + shift), + bias + residual. `bias` is (board,
/// output). `residual` may be null.
extern "C" void kosumi_integer_convolve(long boards, long size, long inputs, long outputs,
                                        const float* input, const float* scale, const float* shift,
                                        const Pair* filters, const float* steps, const float* bias,
                                        const float* residual, float* output) {
    for_each_chunk(boards, size, inputs + outputs, [=](const Chunk& chunk, const Chunk& next) {
        const Factors source =
            transformed_inputs(chunk, input, inputs, largest_factor, scale, shift);
        Lookahead lookahead{{chunk.part_of(residual, outputs), chunk.part_of(output, outputs),
                             next.part_of(input, inputs)}};
        for_each_result<winograd::to_outputs>(
            chunk, filtered(chunk, source, {filters, steps, inputs, outputs}, lookahead), outputs,
            [=](long at, long board, long channel, Lanes values) {
                values += load(bias + board * outputs + channel);
                store(output + at, residual != nullptr ? values + load(residual + at) : values);
            });
    });
}

/// For no scale and shift. The turned filters lead from the outputs back to the inputs. The
/// gradient of the filters, as (49, input, output), must start at zero, and that of the input may
/// be null.
extern "C" void kosumi_integer_convolve_backward(long boards, long size, long inputs, long outputs,
                                                 const float* input, const Pair* turned_filters,
                                                 const float* steps, const float* output_gradient,
                                                 float* input_gradient, float* filter_gradient,
                                                 float* bias_gradient) {
    for_each_chunk(boards, size, inputs + outputs, [=](const Chunk& chunk, const Chunk& next) {
        const Factors source =
            transformed_inputs(chunk, input, inputs, largest_input_beside_gradients);
        const Factors target =
            transformed_gradients(chunk, output_gradient, outputs, bias_gradient);
        const std::span<float> results = chunk.part_of(input_gradient, inputs);
        Lookahead lookahead{{results, next.part_of(output_gradient, outputs),
                             next.part_of(input, inputs), chunk.part_of(input, inputs)}};
        add_filter_gradient(chunk, source, inputs, target, outputs, filter_gradient, lookahead);
        if (results.empty()) return;
        std::fill(results.begin(), results.end(), 0.0F);
        for_each_result<winograd::to_input_gradients>(
            chunk, filtered(chunk, target, {turned_filters, steps, outputs, inputs}, lookahead),
            inputs, [=](long at, long, long, Lanes values) {
                store(input_gradient + at,
                      load(input_gradient + at) + gated(values, load(input + at)));
            });
    });
}

} // namespace kosumi::training::integer

#else

extern "C" int kosumi_has_integer_layers() {
    return 0;
}

#endif
