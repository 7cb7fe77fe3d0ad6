#pragma once

// A convolution on the matrix unit, and the gradient of its filters. The factors are rounded to 16
// bits, as on a GPU, and the sums have 32.

#include "amx_line.hpp"
#include "kosumi/nn/network.hpp"

namespace kosumi::training::amx {

struct FilterShape {
    long inputs;
    long outputs;
    /// One or nine.
    long taps;

    long weights() const { return inputs * outputs * taps; }
    /// Of the filters that lead from the outputs back to the inputs.
    FilterShape turned() const { return {outputs, inputs, taps}; }
};

/// Lays out `weight(output, input, tap)` in the order that `convolve` reads.
template <typename Weight> void pack_filters(const FilterShape& shape, Weight weight, Pair* tiles) {
    std::array<float, block> row{};
    for (long output = 0; output < shape.outputs; output += block) {
        for (long tap = 0; tap < shape.taps; ++tap) {
            for (long input = 0; input < shape.inputs; input += block) {
                for (long r = 0; r < block; ++r, tiles += side) {
                    for (long i = 0; i < block; ++i) {
                        row[i] = weight(output + r / side * side + i / 2,
                                        input + r % side * 2 + i % 2, tap);
                    }
                    *reinterpret_cast<Halves*>(tiles) = Wholes::at(row.data()).narrowed();
                }
            }
        }
    }
}

/// Calls `finish(place, channel, sums)` for every place, the empty ones too. It does so between the
/// products of the next places, which keeps both the matrix unit and the vector unit busy. `next`,
/// which may be empty, is fetched into the cache meanwhile.
template <typename Finish>
void convolve(const Line& line, const Strip& input, const FilterShape& shape, const Pair* filters,
              const Strip& next, Finish finish) {
    std::vector<long> offsets;
    for (long tap = 0; tap < shape.taps; ++tap) {
        for (long cell = 0; cell < input.step(); cell += side) {
            offsets.push_back(line.distance(tap, shape.taps) * input.step() + cell);
        }
    }
    const long steps = std::ssize(offsets);
    const long rows_per_step = (block + steps - 1) / steps;
    const long step = input.step();
    const long next_step = next.step();
    const Pair* const next_start = next.start();
    alignas(64) std::array<float, block * block> sums{};
    long waiting_place = 0;
    long waiting_channel = 0;
    long row = block;
    const auto finish_rows = [&](long count) __attribute__((always_inline)) {
        for (const long end = std::min(block, row + count); row < end; ++row) {
            const long place = waiting_place + row;
            finish(place, waiting_channel, Wholes::at(&sums[row * block]));
            for (long cell = 0; waiting_channel == 0 && cell < next_step; cell += side) {
                __builtin_prefetch(next_start + place * next_step + cell, 0, 2);
            }
        }
    };
    order_memory();
    for (long first = 0; first < line.length(); first += block) {
        const Pair* const points = input.start() + first * step;
        const Pair* tiles = filters;
        for (long output = 0; output < shape.outputs; output += block) {
            clear_sums();
            for (const long offset : offsets) {
                add_products({points + offset, side * step, step}, {tiles});
                tiles += 2 * tile_cells;
                finish_rows(rows_per_step);
            }
            store_sums(sums.data());
            waiting_place = first;
            waiting_channel = output;
            row = 0;
        }
    }
    finish_rows(block);
}

/// Adds up over lines. A cell pairs a place in a line's first half with one in its second.
class FilterGradient {
public:
    explicit FilterGradient(const FilterShape& shape) : shape_{shape}, sums_(shape.weights()) {}

    void add(const Line& line, const Strip& input, const Strip& output_gradient) {
        const long half = line.length() / 2;
        const long margin = shape_.taps == 1 ? 0 : line.margin();
        thread_local AlignedVector<Pair> gradients;
        thread_local AlignedVector<Pair> activations;
        gradients.resize(std::max<long>(std::ssize(gradients), chunk * shape_.outputs));
        activations.resize(std::max<long>(std::ssize(activations), (chunk + 2 * margin) * block));
        for (long first = 0; first < half; first += chunk) {
            const long count = std::min(chunk, half - first);
            turn(output_gradient, first, count, half, gradients.data());
            float* sums = sums_.data();
            for (long channel = 0; channel < shape_.inputs; channel += block) {
                auto* rows = reinterpret_cast<std::array<Row, 2>*>(activations.data());
                for (long place = first - margin; place < first + count + margin; ++place) {
                    *rows++ = paired(input.at(place, channel), input.at(place + half, channel));
                }
                sums = multiply(line, gradients.data(), &activations[margin * block], count, sums);
            }
        }
    }

    /// As (output, input, tap).
    void write(float* gradient) const {
        const float* sum = sums_.data();
        for (long input = 0; input < shape_.inputs; input += block) {
            for (long output = 0; output < shape_.outputs; output += block) {
                for (long tap = 0; tap < shape_.taps; ++tap) {
                    for (long i = 0; i < block * block; ++i) {
                        const long filter =
                            (output + i / block) * shape_.inputs + input + i % block;
                        gradient[filter * shape_.taps + tap] = *sum++;
                    }
                }
            }
        }
    }

private:
    /// The factors of so many cells stay in the first cache.
    static constexpr long chunk = 208;

    /// Into tiles with a row for each channel.
    static void turn(const Strip& strip, long first, long count, long half, Pair* tiles) {
        for (long channel = 0; channel < strip.channels(); channel += block) {
            for (long place = first; place < first + count; place += side) {
                std::array<Row, side> low;
                std::array<Row, side> high;
#pragma GCC unroll 16
                for (long i = 0; i < side; ++i) {
                    const auto rows =
                        paired(strip.at(place + i, channel), strip.at(place + i + half, channel));
                    low[i] = rows[0];
                    high[i] = rows[1];
                }
                transpose(low, tiles);
                transpose(high, tiles + tile_cells);
                tiles += 2 * tile_cells;
            }
        }
    }

    /// For a block of the inputs. Returns the next one's sums.
    float* multiply(const Line& line, const Pair* gradients, const Pair* activations, long count,
                    float* sums) const {
        for (long output = 0; output < shape_.outputs; output += block) {
            for (long tap = 0; tap < shape_.taps; ++tap, sums += block * block) {
                const Pair* const left = gradients + output * count;
                const Pair* const right = activations + line.distance(tap, shape_.taps) * block;
                load_sums(sums);
                for (long cell = 0; cell < count * block; cell += side * block) {
                    add_products({left + cell}, {right + cell, side, block});
                }
                store_sums(sums);
            }
        }
        return sums;
    }

    FilterShape shape_;
    AlignedVector<float> sums_;
};

} // namespace kosumi::training::amx
