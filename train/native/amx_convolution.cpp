// The convolution of convolution.cpp again, for CPUs with Intel's matrix unit. The factors are
// rounded to 16 bits, as on a GPU, and the sums have 32.

#if defined(__AMX_BF16__) && defined(__AVX512BF16__) && defined(__linux__)

#include "amx_tiles.hpp"
#include "kosumi/nn/network.hpp"
#include "lanes.hpp"

#include <asm/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace kosumi::training::amx {
namespace {

constexpr long block = 2 * side;
constexpr long taps = 9;

constexpr long rounded_up(long count, long unit) {
    return (count + unit - 1) / unit * unit;
}

/// A board in one line, with an empty place after each row. So a neighbour is always the same
/// distance away, and is zero beyond the edge.
struct Line {
    long size;
    long width = size + 1;
    long length = rounded_up(size * width, block);
    long margin = width + 1;

    long with_margins() const { return length + 2 * margin + 1; }

    /// Calls `visit(place in the line, offset in the board's tensor, channel)` for each vector.
    template <typename Visit> void for_each_vector(long channels, Visit visit) const {
        for (long y = 0, at = 0; y < size; ++y) {
            for (long place = y * width; place < y * width + size; ++place) {
                for (long channel = 0; channel < channels; channel += lanes, at += lanes) {
                    visit(place, at, channel);
                }
            }
        }
    }
};

/// Three neighbours' channels lie side by side, and make up this many tiles.
long tiles_per_filter_row(long inputs) {
    return rounded_up(3 * inputs, block) / block;
}

/// Convolves one board at a time.
class Convolution {
public:
    Convolution(long size, long inputs, long outputs, const Pair* filters)
        : line_{size}, inputs_{inputs}, outputs_{outputs}, filters_{filters},
          board_(line_.with_margins() * inputs / 2), sums_(block * (outputs + side)) {}

    /// `read(offset, channel)` gives the inputs, and `write(offset, channel, sums)` takes the
    /// results.
    template <typename Read, typename Write> void operator()(Read read, Write write) {
        Pair* const start = board_.data() + line_.margin * inputs_ / 2;
        line_.for_each_vector(inputs_, [=, inputs = inputs_](long place, long at, long channel) {
            _mm256_storeu_epi32(start + (place * inputs + channel) / 2,
                                narrowed(read(at, channel)));
        });
        const long outputs = outputs_;
        const long end = line_.size * line_.width;
        for (long first = 0, at = 0, x = 0; first < end; first += block) {
            sum_block(first);
            for (long place = first; place < std::min(first + block, end); ++place) {
                if (++x == line_.width) {
                    x = 0;
                    continue;
                }
                const float* const sums = sums_.data() + (place - first) * (outputs + side);
                for (long channel = 0; channel < outputs; channel += lanes, at += lanes) {
                    write(at, channel, load(sums + channel));
                }
            }
        }
    }

private:
    void sum_block(long first) {
        const long count = tiles_per_filter_row(inputs_);
        const long filter_row = count * side * side;
        const long step = inputs_ / 2;
        for (long output = 0; output < outputs_; output += block) {
            clear_sums();
            for (long y = 0; y < 3; ++y) {
                const Pair* const points = board_.data() + (first + y * line_.width) * step;
                const Pair* const filters = filters_ + (output / side * 3 + y) * filter_row;
                const Pair* const next =
                    output + side < outputs_ ? filters + 3 * filter_row : nullptr;
                add_products({points, points + side * step, step, side},
                             {filters, next, side, side * side}, count);
            }
            store_sums(sums_.data() + output, outputs_ + side);
        }
    }

    Line line_;
    long inputs_;
    long outputs_;
    const Pair* filters_;
    nn::AlignedVector<Pair> board_;
    nn::AlignedVector<float> sums_;
};

/// Adds up the filters' gradient, two boards at a time: one in each half of a pair.
class FilterGradient {
public:
    FilterGradient(long size, long inputs, long outputs)
        : line_{size}, inputs_{inputs}, outputs_{outputs}, row_step_{rounded_up(taps * inputs,
                                                                                block)},
          activations_(line_.with_margins() * inputs), gradients_(line_.length * outputs),
          turned_(gradients_.size()), sums_(rounded_up(outputs, block) * row_step_) {}

    void add(const float* input, const float* gradient, bool has_second_board) {
        const long area = line_.size * line_.size;
        line_.for_each_vector(inputs_, [=, this](long place, long at, long channel) {
            const Lanes first = load(input + at);
            const Lanes second = has_second_board ? load(input + area * inputs_ + at) : Lanes{};
            _mm512_store_si512(&activations_[(line_.margin + place) * inputs_ + channel],
                               paired(gated(first, first), gated(second, second)));
        });
        line_.for_each_vector(outputs_, [=, this](long place, long at, long channel) {
            const Lanes second = has_second_board ? load(gradient + area * outputs_ + at) : Lanes{};
            _mm512_store_si512(&gradients_[place * outputs_ + channel],
                               paired(load(gradient + at), second));
        });
        for (long output = 0; output < outputs_; output += side) {
            for (long place = 0; place < line_.length; place += side) {
                transpose(&gradients_[place * outputs_ + output], outputs_,
                          &turned_[output * line_.length + place * side], side);
            }
        }
        multiply();
    }

    /// As (output, input, 3, 3).
    void write(float* gradient) const {
        for (long output = 0; output < outputs_; ++output) {
            for (long input = 0; input < inputs_; ++input) {
                for (long tap = 0; tap < taps; ++tap) {
                    *gradient++ = sums_[output * row_step_ + tap * inputs_ + input];
                }
            }
        }
    }

private:
    /// What the weights in a column of the sums were multiplied by, or null past the last column.
    const Pair* activations_of(long column) const {
        const long row = column / (3 * inputs_);
        return row < 3 ? &activations_[row * line_.width * inputs_ + column % (3 * inputs_)]
                       : nullptr;
    }

    void multiply() {
        for (long output = 0; output < outputs_; output += block) {
            const Pair* const first = &turned_[output * line_.length];
            const Pair* const next =
                output + side < outputs_ ? first + side * line_.length : nullptr;
            for (long column = 0; column < row_step_; column += block) {
                float* const sums = &sums_[output * row_step_ + column];
                load_sums(sums, row_step_);
                add_products({first, next, side, side * side},
                             {activations_of(column), activations_of(column + side), inputs_,
                              side * inputs_},
                             line_.length / side);
                store_sums(sums, row_step_);
            }
        }
    }

    Line line_;
    long inputs_;
    long outputs_;
    long row_step_;
    nn::AlignedVector<Pair> activations_;
    nn::AlignedVector<Pair> gradients_;
    nn::AlignedVector<Pair> turned_;
    nn::AlignedVector<float> sums_;
};

} // namespace

extern "C" int kosumi_enable_amx() {
    constexpr int tile_data = 18;
    return syscall(SYS_arch_prctl, ARCH_REQ_XCOMP_PERM, tile_data) == 0 ? 1 : 0;
}

/// output = convolution of relu(input * scale + shift), + bias + residual, which may be null.
/// `filters` is laid out by amx_layers.py, and `bias` is (board, output).
extern "C" void kosumi_amx_convolve(long boards, long size, long inputs, long outputs,
                                    const float* input, const float* scale, const float* shift,
                                    const Pair* filters, const float* bias, const float* residual,
                                    float* output) {
    const TileRegisters registers;
    Convolution convolve{size, inputs, outputs, filters};
    for (long board = 0; board < boards; ++board) {
        const float* const source = input + board * size * size * inputs;
        const long start = board * size * size * outputs;
        convolve(
            [=](long at, long channel) {
                const Lanes value =
                    load(source + at) * load(scale + channel) + load(shift + channel);
                return gated(value, value);
            },
            [=](long at, long channel, Lanes sums) {
                sums += load(bias + board * outputs + channel);
                store(output + start + at,
                      residual != nullptr ? sums + load(residual + start + at) : sums);
            });
    }
}

/// For a scale of one and no shift. `turned_filters` lead from the outputs back to the inputs. The
/// gradient of the input may be null.
extern "C" void kosumi_amx_convolve_backward(long boards, long size, long inputs, long outputs,
                                             const float* input, const Pair* turned_filters,
                                             const float* output_gradient, float* input_gradient,
                                             float* filter_gradient, float* bias_gradient) {
    const TileRegisters registers;
    Convolution convolve{size, outputs, inputs, turned_filters};
    FilterGradient filters{size, inputs, outputs};
    for (long board = 0; board < boards; ++board) {
        const long start = board * size * size * inputs;
        const float* const gradient = output_gradient + board * size * size * outputs;
        if (board % 2 == 0) filters.add(input + start, gradient, board + 1 < boards);
        for (long channel = 0; channel < outputs; channel += lanes) {
            Lanes sum{};
            for (long i = 0; i < size * size; ++i) sum += load(gradient + i * outputs + channel);
            store(bias_gradient + board * outputs + channel, sum);
        }
        if (input_gradient == nullptr) continue;
        convolve([=](long at, long) { return load(gradient + at); },
                 [=](long at, long, Lanes sums) {
                     store(input_gradient + start + at, gated(sums, load(input + start + at)));
                 });
    }
    filters.write(filter_gradient);
}

} // namespace kosumi::training::amx

#else

extern "C" int kosumi_enable_amx() {
    return 0;
}

#endif
