#include "layer_reader.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace kosumi::katago {

FloatWeights joined(std::initializer_list<const FileWeights*> parts) {
    const FileWeights& first = **parts.begin();
    FloatWeights result{.width = first.width, .inputs = padded(first.inputs)};
    for (const FileWeights* const part : parts) result.outputs += padded(part->outputs);
    const long taps = result.width * result.width;
    result.values.resize(taps * result.inputs * result.outputs);
    long first_output = 0;
    for (const FileWeights* const part : parts) {
        if (part->width != result.width)
            throw InputError{
                "unsupported network: a block's parallel convolutions differ in width"};
        for (long row = 0; row < taps * part->inputs; ++row) {
            const long padded_row = row / part->inputs * result.inputs + row % part->inputs;
            std::copy_n(&part->values[row * part->outputs], part->outputs,
                        &result.values[padded_row * result.outputs + first_output]);
        }
        first_output += padded(part->outputs);
    }
    return result;
}

Norm neutral_norm(long channels) {
    const auto length = static_cast<std::size_t>(padded(channels));
    return {channels, Floats(length, 1), Floats(length), Floats(length, 1)};
}

long LayerReader::channel_count(std::string_view what, long expected) {
    const long count = tokens_.integer(what, 1, 3 * most_channels);
    if (expected != any && count != expected)
        throw InputError{"damaged network: {} is {} instead of {}", what, count, expected};
    if (expected == any && count > most_channels) {
        throw InputError{"unsupported network: {} is {}, and the limit is {}", what, count,
                         most_channels};
    }
    return count;
}

std::vector<float> LayerReader::floats(long count) {
    description_.parameters += count;
    std::vector<float> values(count);
    tokens_.read_floats(values);
    return values;
}

void LayerReader::read_into(Floats& table, long count) {
    const std::vector<float> values = floats(count);
    std::copy(values.begin(), values.end(), table.begin());
}

void LayerReader::read_weights(FileWeights& weights) {
    constexpr std::int64_t largest_layer = 1 << 24;
    const std::int64_t taps = std::int64_t{weights.width} * weights.width;
    const std::int64_t room = taps * padded(weights.inputs) * padded(weights.outputs);
    room_used_ += room;
    if (room > largest_layer) {
        throw InputError{"unsupported network: a layer has {} weights, and the limit is {}", room,
                         largest_layer};
    }
    if (room_used_ > most_parameters)
        throw InputError{"unsupported network: it has over {} weights", most_parameters};
    weights.values = floats(static_cast<long>(taps) * weights.inputs * weights.outputs);
}

FileWeights LayerReader::conv(long inputs, long outputs, long widest) {
    tokens_.word();
    FileWeights weights{.width = tokens_.integer("a convolution's height", 1, widest)};
    if (weights.width % 2 == 0) throw InputError{"damaged network: a convolution has no centre"};
    tokens_.integer("a convolution's width", weights.width, weights.width);
    weights.inputs = channel_count("a convolution's number of inputs", inputs);
    weights.outputs = channel_count("a convolution's number of outputs", outputs);
    for (int axis = 0; axis < 2; ++axis) tokens_.integer("a convolution's dilation", 1, 1);
    read_weights(weights);
    return weights;
}

FileWeights LayerReader::matrix(long inputs, long outputs) {
    tokens_.word();
    FileWeights weights{.inputs = channel_count("a matrix's number of inputs", inputs),
                        .outputs = channel_count("a matrix's number of outputs", outputs)};
    read_weights(weights);
    return weights;
}

Dense LayerReader::dense(long inputs, long outputs, bool is_activated) {
    const FileWeights weights = matrix(inputs, outputs);
    Dense dense{padded(weights), neutral_norm(weights.outputs)};
    tokens_.word();
    read_into(dense.norm.bias, channel_count("a bias's length", weights.outputs));
    if (is_activated) dense.norm.activation = activation();
    return dense;
}

Activation LayerReader::activation() {
    tokens_.word();
    if (description_.version < 11) return Activation::relu;
    const std::string kind = tokens_.word();
    if (kind == "ACTIVATION_IDENTITY") return Activation::identity;
    if (kind == "ACTIVATION_RELU") return Activation::relu;
    if (kind == "ACTIVATION_MISH") return Activation::mish;
    if (kind == "ACTIVATION_SILU") return Activation::silu;
    throw InputError{"unsupported network: it has the activation {}", excerpt(kind)};
}

Norm LayerReader::batch_norm(long channels) {
    tokens_.word();
    Norm norm = neutral_norm(channel_count("a norm's number of channels", channels));
    const float epsilon = tokens_.positive("a norm's epsilon");
    const bool has_scale = tokens_.integer("a norm's flag for a scale", 0, 1) == 1;
    const bool has_bias = tokens_.integer("a norm's flag for a bias", 0, 1) == 1;
    const std::vector<float> means = floats(channels);
    const std::vector<float> variances = floats(channels);
    if (has_scale) read_into(norm.scale, channels);
    if (has_bias) read_into(norm.bias, channels);
    for (long i = 0; i < channels; ++i) {
        if (variances[i] < 0) throw InputError{"damaged network: a variance is negative"};
        norm.scale[i] /= std::sqrt(variances[i] + epsilon);
        norm.bias[i] -= norm.scale[i] * means[i];
    }
    norm.activation = activation();
    return norm;
}

Norm LayerReader::final_rms_norm(long channels) {
    tokens_.word();
    Norm norm = neutral_norm(channel_count("a norm's number of channels", channels));
    norm.epsilon = tokens_.positive("a norm's epsilon");
    const bool is_spatial = tokens_.integer("a norm's flag for the whole board", 0, 1) == 1;
    norm.rms = is_spatial ? Norm::Rms::board : Norm::Rms::point;
    tokens_.integer("a norm's size of channel groups", 0, 0);
    read_into(norm.scale, channels);
    read_into(norm.bias, channels);
    norm.activation = activation();
    return norm;
}

Norm LayerReader::rms_norm(long channels) {
    tokens_.word();
    Norm norm = neutral_norm(channel_count("a norm's number of channels", channels));
    norm.epsilon = tokens_.positive("a norm's epsilon");
    norm.rms = Norm::Rms::point;
    read_into(norm.scale, channels);
    return norm;
}

Layer LayerReader::rounded(Norm norm, const FloatWeights& weights, kernels::Grain grain) {
    const auto products = static_cast<double>(weights.inputs * weights.outputs);
    if (weights.width == 1) {
        description_.point_products += products;
    } else {
        description_.tile_products += kernels::winograd_products * products;
    }

    std::vector<float> squares(weights.inputs);
    for (long row = 0; row < weights.width * weights.width * weights.inputs; ++row) {
        const float* const first = &weights.values[row * weights.outputs];
        std::array<float, 16> sums{};
        for (long output = 0; output < weights.outputs; output += 16) {
            for (long i = 0; i < 16; ++i) sums[i] += first[output + i] * first[output + i];
        }
        squares[row % weights.inputs] += std::accumulate(sums.begin(), sums.end(), 0.0F);
    }
    // The channels share one step among the weights and another among the activations, so a large
    // channel blurs the others. Its gain moves half of its weights' excess into its activations.
    const float mean = std::accumulate(squares.begin(), squares.end(), 1e-20F) /
                       static_cast<float>(weights.inputs);
    for (long i = 0; i < weights.inputs; ++i)
        norm.gain[i] = std::sqrt(std::sqrt(squares[i] / mean + 0.01F));
    kernels::RoundedLayer layer = kernels::round_layer(weights, norm.gain, grain);
    return {std::move(norm), std::move(layer)};
}

void LayerReader::make_precise(Layer& layer) {
    layer.is_precise = true;
    description_.point_products += static_cast<double>(layer.rounded.correction.bytes.size());
}

} // namespace kosumi::katago
