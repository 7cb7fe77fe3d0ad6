#pragma once

#include "kosumi/katago/description.hpp"
#include "kosumi/kernels/rounded_weights.hpp"

#include <optional>
#include <variant>

/// The layers of a KataGo network. docs/katago.md says how they combine. Channels are padded with
/// zeros to a multiple of `kernels::channel_multiple`.
namespace kosumi::katago {

using kernels::Activation;
using kernels::FloatWeights;
using Floats = AlignedVector<float>;

inline constexpr int input_planes = 22;
inline constexpr int global_inputs = 19;

constexpr long padded(long channels) {
    constexpr long multiple = kernels::channel_multiple;
    return (channels + multiple - 1) / multiple * multiple;
}

/// activation(input * scale + bias) * gain, for each channel.
struct Norm {
    /// Over what the input is first divided by its root mean square.
    enum class Rms { nothing, point, board };

    /// Without the padding.
    long channels = 0;
    Floats scale{};
    Floats bias{};
    /// Ones, unless the result is to be rounded: see `LayerReader::rounded`.
    Floats gain{};
    Activation activation = Activation::identity;
    Rms rms = Rms::nothing;
    float epsilon = 0;
};

/// A norm and then a convolution in bytes.
struct Layer {
    Norm norm;
    kernels::RoundedLayer rounded;
    /// Whether a 1x1 layer's correction is applied at every point, instead of to the mean alone.
    /// That takes twice the time, and leaves the weights with hardly any error.
    bool is_precise = false;
};

/// Turns figures of the whole board into a bias for each channel of the next layer.
struct Pooling {
    /// The pooled channels come after these in the output of the layer before.
    long first_channel = 0;
    Norm norm;
    FloatWeights to_bias;
};

struct ConvBlock {
    Layer first;
    std::optional<Pooling> pooling;
    Layer second;
};

struct AttentionBlock {
    long heads = 0;
    /// Several heads of queries may share one of keys and values.
    long key_heads = 0;
    long key_length = 0;
    long value_length = 0;
    /// Gives the queries, the keys and the values, each padded. Within a head, the two channels of
    /// a rotated pair are half its length apart.
    Layer projection;
    /// [key head][column or row][coordinate][cosine or sine][pair]. Empty if nothing is rotated.
    std::vector<float> rotations;
    Layer output;

    long first_key() const { return padded(heads * key_length); }
    long first_value() const { return first_key() + padded(key_heads * key_length); }
};

struct FeedForwardBlock {
    /// The second half of its outputs multiplies the activations of the first.
    Layer first;
    Layer second;
};

struct Block;

struct NestedBlock {
    Layer down;
    std::vector<Block> blocks;
    Layer up;
};

/// Adds its result to its input.
struct Block {
    std::variant<ConvBlock, NestedBlock, AttentionBlock, FeedForwardBlock> kind;
};

/// For a single row, in floats.
struct Dense {
    FloatWeights weights;
    /// Holds the bias.
    Norm norm;
};

/// The heads are small and their errors would reach the outputs directly, so they stay in floats.
struct Heads {
    Norm trunk_norm;

    FloatWeights to_policy;
    FloatWeights to_pooled;
    Pooling pooling;
    Norm policy_norm;
    FloatWeights policy;
    /// One layer, or from version 15 two.
    std::vector<Dense> pass;

    FloatWeights to_value;
    Norm value_norm;
    Dense hidden;
    Dense outcome;
    Dense scores;
    FloatWeights ownership;
};

/// What the outputs of `Heads::scores` are multiplied by. Files before version 13 have these.
struct ScoreFactors {
    float score = 20;
    float score_deviation = 20;
    float lead = 20;
    float time_left = 40;
    float squared_value_error = 0.25F;
    float squared_score_error = 30;
};

struct Model {
    Description description;
    ScoreFactors factors;
    /// Whether the network learnt its areas as if suicide were always allowed.
    bool assumes_suicide = false;
    FloatWeights stem;
    FloatWeights stem_globals;
    std::vector<Block> blocks;
    Heads heads;

    bool has_optimistic_policy() const { return description.version >= 12; }
};

} // namespace kosumi::katago
