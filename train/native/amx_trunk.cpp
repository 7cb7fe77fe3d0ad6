// The student from its inputs to its head, on the matrix unit. Layer by layer, a batch's tensors
// fit no cache and the unit mostly waits for memory. So a few boards at a time go through all the
// layers.

#if defined(__AMX_BF16__) && defined(__AVX512BF16__) && defined(__linux__)

#include "amx_convolution.hpp"
#include "amx_pooling.hpp"

#include <span>

namespace kosumi::training::amx {

/// A row of the table that amx_layers.py fills. The layers are those of the group planes and of the
/// other planes, two for each block, and the head. Biases are (board, output).
struct Layer {
    FilterShape shape;
    const float* weights;
    const float* bias;
    /// Null unless the layer pools its input, or gathers its output.
    const float* pooling;
    std::int16_t* sources;
    /// Gradients, which start at zero.
    float* of_weights;
    float* of_bias;
    float* of_pooling;
};

namespace {

/// The trunk of so many points, and a block's strips, stay in the second cache.
constexpr long points_at_once = 2400;
constexpr long first_block_layer = 2;
constexpr float input_unit = 32;

using Layers = std::span<const Layer>;
using PackedFilters = std::vector<AlignedVector<Pair>>;

/// Some boards of a batch, with each layer's input as the forward pass saves it.
struct Part {
    Line line;
    long first_board;
    std::vector<Strip> inputs;

    long first_point() const { return first_board * line.area(); }
    /// Where this part starts in a layer's biases, in the leaders, and in a layer's sources.
    long biases(const Layer& layer) const { return first_board * layer.shape.outputs; }
    long leaders() const { return 2 * first_point(); }
    long sources() const { return leaders() * nn::gathered_channels; }
};

/// Calls `visit(line, first board)`.
template <typename Visit> void for_each_line(long boards, long size, Visit visit) {
    const long count = points_at_once / ((size + 1) * (size + 1));
    const Line full{size, count};
    for (long first = 0; first < boards; first += count) {
        visit(first + count <= boards ? full : Line{size, boards - first}, first);
    }
}

std::vector<Part> parts_of(long boards, long size, Layers layers, Pair* saved) {
    std::vector<Part> parts;
    for_each_line(boards, size, [&](const Line& line, long first) {
        Part& part = parts.emplace_back(Part{line, first, {}});
        for (const Layer& layer : layers) {
            part.inputs.emplace_back(line, layer.shape.inputs, saved);
            saved += Strip::cells(line, layer.shape.inputs);
        }
    });
    return parts;
}

PackedFilters packed(Layers layers, bool is_turned) {
    PackedFilters result;
    for (const Layer& layer : layers) {
        const FilterShape shape = layer.shape;
        const auto weight = [&](long output, long input, long tap) {
            return layer.weights[(output * shape.inputs + input) * shape.taps + tap];
        };
        const auto turned = [&](long input, long output, long tap) {
            return weight(output, input, shape.taps - 1 - tap);
        };
        Pair* const tiles = result.emplace_back(shape.weights() / 2).data();
        is_turned ? pack_filters(shape.turned(), turned, tiles)
                  : pack_filters(shape, weight, tiles);
    }
    return result;
}

float* cleared_trunk(const Line& line, long channels) {
    float* const trunk = scratch<float>(0, line.length() * channels);
    std::fill_n(trunk, line.length() * channels, 0.0F);
    return trunk;
}

class Forward {
public:
    Forward(const Part& part, Layers layers, const PackedFilters& filters)
        : part_{part}, line_{part.line}, layers_{layers}, filters_{filters},
          trunk_{cleared_trunk(line_, layers[0].shape.outputs)} {}

    void run(const std::uint8_t* groups, const std::uint8_t* planes, const std::int16_t* leaders,
             float* head) {
        read_bytes(groups, part_.inputs[0]);
        read_bytes(planes, part_.inputs[1]);
        add_to_trunk(0, part_.inputs[first_block_layer]);
        add_to_trunk(1, part_.inputs[first_block_layer]);
        const long last = std::ssize(layers_) - 1;
        for (long first = first_block_layer; first < last; first += 2) {
            start_block(first, leaders + part_.leaders());
            add_to_trunk(first + 1, part_.inputs[first + 2]);
        }
        const long channels = layers_[last].shape.outputs;
        float* const result = head + part_.first_point() * channels;
        apply(last, own_bias(last), [=](long, long point, long channel, Wholes sums) {
            if (point >= 0) sums.write(result + point * channels + channel);
        });
    }

private:
    const float* own_bias(long index) const {
        return layers_[index].bias + part_.biases(layers_[index]);
    }

    void read_bytes(const std::uint8_t* batch, const Strip& strip) const {
        const std::uint8_t* const bytes = batch + part_.first_point() * strip.channels();
        const auto converted = [=](long at) -> Lanes {
            using Bytes = std::uint8_t __attribute__((vector_size(side), aligned(1)));
            const Row numbers =
                __builtin_convertvector(*reinterpret_cast<const Bytes*>(bytes + at), Row);
            return __builtin_convertvector(numbers, Lanes) / input_unit;
        };
        strip.fill(line_, [&](long point, long channel) {
            const long at = point * strip.channels() + channel;
            return Wholes{converted(at), converted(at + side)}.narrowed();
        });
    }

    template <typename Finish> void apply(long index, const float* bias, Finish finish) const {
        const FilterShape shape = layers_[index].shape;
        const Strip next = index + 2 < std::ssize(layers_) ? part_.inputs[index + 2] : Strip{};
        convolve(line_, part_.inputs[index], shape, filters_[index].data(), next,
                 [=, places = line_.places()](long place, long channel, Wholes sums) {
                     const auto [board, point] = places[place];
                     finish(place, point, channel,
                            sums + Wholes::at(bias + board * shape.outputs + channel));
                 });
    }

    void add_to_trunk(long index, const Strip& active) const {
        active.clear_margins(line_);
        apply(index, own_bias(index),
              [=, trunk = trunk_](long place, long point, long channel, Wholes sums) {
                  const Wholes total = sums.add_to(trunk + place * active.channels() + channel);
                  active.at(place, channel) = point < 0 ? Halves{} : total.rectified();
              });
    }

    void start_block(long index, const std::int16_t* leaders) const {
        const Layer& layer = layers_[index];
        const long outputs = layer.shape.outputs;
        std::vector<float> bias(own_bias(index), own_bias(index) + line_.boards() * outputs);
        for (long board = 0; layer.pooling != nullptr && board < line_.boards(); ++board) {
            Pooled{line_, part_.inputs[index], board}.add_to_bias(layer.pooling, outputs,
                                                                  &bias[board * outputs]);
        }
        const Strip inner = part_.inputs[index + 1];
        inner.clear_margins(line_);
        apply(index, bias.data(), [=](long place, long point, long channel, Wholes sums) {
            inner.at(place, channel) = point < 0 ? Halves{} : sums.rectified();
        });
        if (layer.sources != nullptr)
            gather(line_, inner, leaders, layer.sources + part_.sources());
    }

    const Part& part_;
    const Line& line_;
    Layers layers_;
    const PackedFilters& filters_;
    float* trunk_;
};

class Backward {
public:
    Backward(const Part& part, Layers layers, const PackedFilters& turned,
             std::span<FilterGradient> of_filters)
        : part_{part}, line_{part.line}, layers_{layers}, turned_{turned},
          of_filters_{of_filters}, of_trunk_{cleared_trunk(line_, layers[0].shape.outputs)},
          of_trunk_in_halves_{spare_strip(0, layers[0].shape.outputs)} {}

    void run(const std::int16_t* leaders, const float* of_head) {
        const long last = std::ssize(layers_) - 1;
        const long channels = layers_[last].shape.outputs;
        const Strip of_output = spare_strip(1, channels);
        of_output.fill(line_, [&](long point, long channel) {
            const Wholes values =
                Wholes::at(of_head + (part_.first_point() + point) * channels + channel);
            const long board = line_.places()[line_.place_of(point)].board;
            values.add_to(of_bias(last) + board * channels + channel);
            return values.narrowed();
        });
        to_trunk(last, of_output);
        for (long first = last - 2; first >= first_block_layer; first -= 2) {
            const Strip of_inner = to_inner(first + 1);
            if (const std::int16_t* const sources = layers_[first].sources) {
                gather_backward(line_, of_inner, leaders + part_.leaders(),
                                sources + part_.sources());
            }
            to_trunk(first, of_inner);
        }
        of_filters_[1].add(line_, part_.inputs[1], of_trunk_in_halves_);
        of_filters_[0].add(line_, part_.inputs[0], of_trunk_in_halves_);
        std::copy_n(of_bias(1), line_.boards() * channels, of_bias(0));
    }

private:
    Strip spare_strip(std::size_t slot, long channels) const {
        const Strip strip{line_, channels, scratch<Pair>(slot, Strip::cells(line_, channels))};
        strip.clear_margins(line_);
        return strip;
    }

    float* of_bias(long index) const {
        return layers_[index].of_bias + part_.biases(layers_[index]);
    }

    /// Takes the gradient back through a layer. `finish` makes it that of the layer before's
    /// output.
    template <typename Finish>
    void go_back(long index, const Strip& of_output, const Strip& result, Finish finish) const {
        const Strip input = part_.inputs[index];
        of_filters_[index].add(line_, input, of_output);
        convolve(line_, of_output, layers_[index].shape.turned(), turned_[index].data(),
                 part_.inputs[index - 1],
                 [=, places = line_.places(),
                  of_biases = of_bias(index - 1)](long place, long channel, Wholes sums) {
                     const long in_bias = places[place].board * input.channels() + channel;
                     const Wholes gradient =
                         finish(place, channel, in_bias, sums, input.at(place, channel));
                     gradient.add_to(of_biases + in_bias);
                     result.at(place, channel) = gradient.narrowed();
                 });
    }

    Strip to_inner(long index) const {
        const Strip of_inner = spare_strip(1, layers_[index].shape.inputs);
        go_back(index, of_trunk_in_halves_, of_inner,
                [](long, long, long, Wholes sums, Halves active) { return sums.gated_by(active); });
        return of_inner;
    }

    void to_trunk(long index, const Strip& of_output) const {
        const Layer& layer = layers_[index];
        const long channels = layer.shape.inputs;
        const long outputs = layer.shape.outputs;
        std::vector<float> of_means(line_.boards() * channels);
        for (long board = 0; layer.pooling != nullptr && board < line_.boards(); ++board) {
            Pooled{line_, part_.inputs[index], board}.backward(
                layer.pooling, outputs, of_bias(index) + board * outputs, layer.of_pooling,
                of_trunk_, &of_means[board * channels]);
        }
        go_back(index, of_output, of_trunk_in_halves_,
                [=, means = of_means.data(), of_trunk = of_trunk_](
                    long place, long channel, long in_bias, Wholes sums, Halves active) {
                    return (sums + Wholes::at(means + in_bias))
                        .gated_by(active)
                        .add_to(of_trunk + place * channels + channel);
                });
    }

    const Part& part_;
    const Line& line_;
    Layers layers_;
    const PackedFilters& turned_;
    std::span<FilterGradient> of_filters_;
    float* of_trunk_;
    Strip of_trunk_in_halves_;
};

} // namespace

/// The room that the forward pass needs for what it saves.
extern "C" void kosumi_amx_trunk_cells(long boards, long size, long count, const Layer* layers,
                                       long* cells) {
    *cells = 0;
    for_each_line(boards, size, [&](const Line& line, long) {
        for (long i = 0; i < count; ++i) *cells += Strip::cells(line, layers[i].shape.inputs);
    });
}

extern "C" void kosumi_amx_trunk(long boards, long size, long count, const Layer* table,
                                 const std::int16_t* leaders, Pair* saved,
                                 const std::uint8_t* groups, const std::uint8_t* planes,
                                 float* head) {
    const TileRegisters registers;
    const Layers layers(table, count);
    const PackedFilters filters = packed(layers, false);
    for (const Part& part : parts_of(boards, size, layers, saved)) {
        Forward{part, layers, filters}.run(groups, planes, leaders, head);
    }
}

extern "C" void kosumi_amx_trunk_backward(long boards, long size, long count, const Layer* table,
                                          const std::int16_t* leaders, Pair* saved,
                                          const float* of_head) {
    const TileRegisters registers;
    const Layers layers(table, count);
    const PackedFilters turned = packed(layers, true);
    std::vector<FilterGradient> of_filters;
    for (const Layer& layer : layers) of_filters.emplace_back(layer.shape);
    for (const Part& part : parts_of(boards, size, layers, saved)) {
        Backward{part, layers, turned, of_filters}.run(leaders, of_head);
    }
    for (long i = 0; i < count; ++i) of_filters[i].write(layers[i].of_weights);
}

} // namespace kosumi::training::amx

#endif
