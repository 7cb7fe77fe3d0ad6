#include "model_reader.hpp"

#include "attention_reader.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::katago {
namespace {

constexpr long oldest_version = 8;
constexpr long newest_version = 17;
constexpr long most_blocks = 1000;
constexpr int deepest_nesting = 2;
constexpr long any = LayerReader::any;

class ModelReader {
public:
    ModelReader(Tokens& tokens, const FileStart& start)
        : tokens_{tokens}, version_{static_cast<int>(start.version)}, layers_{tokens,
                                                                              model_.description} {
        model_.description.name = printable(start.name);
        model_.description.version = version_;
    }

    Model read() {
        read_header();
        Description& description = model_.description;
        tokens_.word();
        description.blocks = static_cast<int>(block_count());
        const long channels =
            tokens_.integer("the number of channels", 1, LayerReader::most_channels);
        description.channels = static_cast<int>(channels);
        // The widths within the blocks, which each block repeats.
        for (int i = 0; i < 4; ++i) tokens_.word();
        const bool ends_with_rms = version_ >= 15 && tokens_.integer("the kind of norm", 0, 1) == 1;
        if (version_ >= 15) skip_reserved(5);
        model_.stem = padded(layers_.conv(input_planes, channels, 7));
        model_.stem_globals = padded(layers_.matrix(global_inputs, channels));

        for (int i = 0; i < description.blocks; ++i)
            model_.blocks.push_back(read_block(channels, 0));
        model_.heads.trunk_norm =
            ends_with_rms ? layers_.final_rms_norm(channels) : layers_.batch_norm(channels);
        read_policy_head(channels);
        read_value_head(channels);
        tokens_.require_end();
        return std::move(model_);
    }

private:
    /// A later KataGo may give these a meaning, and then the network would be misread.
    void skip_reserved(int count) {
        for (int i = 0; i < count; ++i) tokens_.integer("a setting of a newer KataGo", 0, 0);
    }

    long block_count() {
        const long count = tokens_.integer("the number of blocks", 1, most_blocks);
        if ((blocks_ += count) > most_blocks)
            throw InputError{"unsupported network: it has over {} blocks", most_blocks};
        return count;
    }

    void read_header() {
        tokens_.integer("the number of global inputs", global_inputs, global_inputs);
        if (version_ >= 13) {
            ScoreFactors& factors = model_.factors;
            float unused = 0;
            for (float* const factor :
                 {&unused, &factors.score, &factors.score_deviation, &factors.lead,
                  &factors.time_left, &factors.squared_value_error, &factors.squared_score_error}) {
                *factor = tokens_.positive("an output's factor");
            }
        }
        if (version_ < 15) return;
        if (tokens_.integer("the version of the inputs about the players", 0, 1000) != 0) {
            throw InputError{"this is KataGo's model of human play, which Kosumi cannot run; to "
                             "play against a rank, use a level such as 5k"};
        }
        model_.assumes_suicide = tokens_.integer("the flag for areas under suicide", 0, 1) == 1;
        skip_reserved(6);
    }

    Block read_block(long channels, int depth) {
        const std::string kind = tokens_.word();
        tokens_.word();
        if (kind == "ordinary_block") return {read_conv_block(channels, false, depth)};
        if (kind == "gpool_block") return {read_conv_block(channels, true, depth)};
        if (kind == "nested_bottleneck_block") return {read_nested_block(channels, depth)};
        if (kind == "transformer_ffn_block") return {read_feed_forward_block(channels)};
        if (kind != "transformer_attention_block")
            throw InputError{"unsupported network: it has a block of the kind {}", excerpt(kind)};
        AttentionBlock block = read_attention(tokens_, layers_, channels);
        model_.description.has_attention = true;
        model_.description.pair_products +=
            static_cast<double>(block.heads * (block.key_length + block.value_length));
        return {std::move(block)};
    }

    Layer read_last_layer(long inputs, long outputs, kernels::Grain grain) {
        Norm norm = layers_.batch_norm(inputs);
        return layers_.rounded(std::move(norm), padded(layers_.conv(inputs, outputs, 3)), grain);
    }

    Pooling read_pooling(long first_channel, long pooled, long outputs) {
        return {first_channel, layers_.batch_norm(pooled),
                padded(layers_.matrix(3 * pooled, outputs))};
    }

    ConvBlock read_conv_block(long channels, bool pools, int depth) {
        // Rounding moves the outputs of wide nested blocks several times less than those of the
        // plain blocks of small networks, so they have precision to spare.
        const auto grain =
            depth > 0 && channels >= 256 ? kernels::Grain::coarse : kernels::Grain::fine;
        ConvBlock block;
        Norm norm = layers_.batch_norm(channels);
        const FileWeights regular = layers_.conv(channels, any, 3);
        if (pools) {
            const FileWeights pooled = layers_.conv(channels, any, 3);
            block.first = layers_.rounded(std::move(norm), joined({&regular, &pooled}), grain);
            block.pooling = read_pooling(padded(regular.outputs), pooled.outputs, regular.outputs);
        } else {
            block.first = layers_.rounded(std::move(norm), padded(regular), grain);
        }
        block.second = read_last_layer(regular.outputs, channels, grain);
        return block;
    }

    NestedBlock read_nested_block(long channels, int depth) {
        if (depth == deepest_nesting)
            throw InputError{"unsupported network: its blocks are nested too deeply"};
        NestedBlock block;
        const long blocks = block_count();
        Norm norm = layers_.batch_norm(channels);
        const FileWeights down = layers_.conv(channels, any, 3);
        block.down = layers_.rounded(std::move(norm), padded(down));
        for (long i = 0; i < blocks; ++i)
            block.blocks.push_back(read_block(down.outputs, depth + 1));
        block.up = read_last_layer(down.outputs, channels, kernels::Grain::fine);
        return block;
    }

    FeedForwardBlock read_feed_forward_block(long channels) {
        tokens_.integer("a feed-forward block's number of channels", channels, channels);
        const long width =
            tokens_.integer("a feed-forward block's width", 1, LayerReader::most_channels);
        // KataGo does not run a block without a gate either.
        tokens_.integer("a feed-forward block's flag for a gate", 1, 1);
        Norm norm = layers_.rms_norm(channels);
        const FileWeights activated = layers_.matrix(channels, width);
        const FileWeights gate = layers_.matrix(channels, width);
        Norm silu = neutral_norm(width);
        silu.activation = Activation::silu;
        return {layers_.rounded(std::move(norm), joined({&activated, &gate})),
                layers_.rounded(std::move(silu), padded(layers_.matrix(width, channels)))};
    }

    /// A convolution of a head, which has one point.
    FloatWeights head_conv(const FileWeights& weights) {
        FloatWeights result = padded(weights);
        model_.description.float_products += static_cast<double>(result.values.size());
        return result;
    }

    void read_policy_head(long channels) {
        Heads& heads = model_.heads;
        tokens_.word();
        // The usual policy, then the optimistic one, then two that only training uses.
        long policies = model_.has_optimistic_policy() ? 2 : 1;
        if (version_ == 16) policies = 4;
        if (version_ >= 17) {
            policies = tokens_.integer("the number of policies", 2, 4);
            skip_reserved(3);
        }
        const FileWeights regular = layers_.conv(channels, any, 1);
        const FileWeights pooled = layers_.conv(channels, any, 1);
        heads.to_policy = head_conv(regular);
        heads.to_pooled = head_conv(pooled);
        heads.pooling = read_pooling(0, pooled.outputs, regular.outputs);
        heads.policy_norm = layers_.batch_norm(regular.outputs);
        heads.policy = head_conv(layers_.conv(regular.outputs, policies, 1));
        long inputs = 3 * pooled.outputs;
        if (version_ >= 15) {
            heads.pass.push_back(layers_.dense(inputs, any, true));
            inputs = heads.pass.back().norm.channels;
        }
        heads.pass.push_back({padded(layers_.matrix(inputs, policies)), neutral_norm(policies)});
    }

    void read_value_head(long channels) {
        Heads& heads = model_.heads;
        tokens_.word();
        if (version_ >= 17) skip_reserved(3);
        const FileWeights first = layers_.conv(channels, any, 1);
        heads.to_value = head_conv(first);
        heads.value_norm = layers_.batch_norm(first.outputs);
        heads.hidden = layers_.dense(3 * first.outputs, any, true);
        const long hidden = heads.hidden.norm.channels;
        heads.outcome = layers_.dense(hidden, 3, false);
        heads.scores = layers_.dense(hidden, version_ >= 9 ? 6 : 4, false);
        heads.ownership = head_conv(layers_.conv(first.outputs, 1, 1));
    }

    Tokens& tokens_;
    int version_;
    Model model_;
    LayerReader layers_;
    long blocks_ = 0;
};

} // namespace

std::optional<FileStart> read_start(Tokens& tokens) {
    std::string name = tokens.word_if_any();
    if (name.starts_with("\xef\xbb\xbf")) name.erase(0, 3);
    const auto small_number = [&] {
        const std::int64_t number = parse_integer(tokens.word_if_any()).value_or(0);
        return number > 0 && number <= 1000 ? static_cast<long>(number) : 0;
    };
    const FileStart start{std::move(name), small_number(), small_number()};
    // No version has had fewer.
    constexpr long fewest_planes = 13;
    if (start.name.empty() || start.version == 0 || start.planes < fewest_planes)
        return std::nullopt;
    return start;
}

Model read_model(Tokens& tokens) {
    const std::optional<FileStart> start = read_start(tokens);
    if (!start) throw InputError{"not a network of Kosumi's or KataGo's"};
    if (start->version < oldest_version || start->version > newest_version) {
        throw InputError{"the network has KataGo's version {}, and this Kosumi runs {} to {}",
                         start->version, oldest_version, newest_version};
    }
    if (start->planes != input_planes)
        throw InputError{"unsupported network: it has {} input planes", start->planes};
    return ModelReader{tokens, *start}.read();
}

} // namespace kosumi::katago
