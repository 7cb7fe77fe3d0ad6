#include "attention_reader.hpp"

#include "kosumi/board/types.hpp"
#include "kosumi/support/error.hpp"

#include <cmath>

namespace kosumi::katago {
namespace {

/// The file rotates neighbouring channels. With the even ones first, plain loops can do that.
void separate_pairs(FileWeights& weights, long head_length) {
    const std::vector<float> paired = weights.values;
    for (std::size_t head = 0; head < paired.size(); head += head_length) {
        for (long i = 0; i < head_length; ++i)
            weights.values[head + i % 2 * head_length / 2 + i / 2] = paired[head + i];
    }
}

/// [key head][pair][column or row]: the angle by which a step in that direction turns the pair.
std::vector<float> read_frequencies(Tokens& tokens, LayerReader& layers,
                                    const AttentionBlock& block, bool are_learnt) {
    const long pairs = block.key_length / 2;
    tokens.word();
    if (are_learnt) {
        for (const long length : {block.key_heads, pairs, 2L})
            tokens.integer("a length of the rotations' table", length, length);
        return layers.floats(block.key_heads * pairs * 2);
    }
    // The first half of the pairs turns with the row, and the second with the column.
    const double base = tokens.positive("the rotations' base");
    std::vector<float> frequencies(block.key_heads * pairs * 2);
    for (long i = 0; i < block.key_heads * pairs; ++i) {
        const bool follows_row = i % pairs < pairs / 2;
        const auto place = static_cast<double>(i % pairs - (follows_row ? 0 : pairs / 2));
        frequencies[2 * i + (follows_row ? 1 : 0)] = static_cast<float>(
            std::min(1e12, std::pow(base, -2 * place / static_cast<double>(pairs))));
    }
    return frequencies;
}

std::vector<float> rotations_of(const std::vector<float>& frequencies, long pairs) {
    std::vector<float> table;
    for (std::size_t head = 0; head < frequencies.size(); head += 2 * pairs) {
        for (long line = 0; line < 2L * max_board_size; ++line) {
            const auto angle = [&](long pair) {
                return static_cast<double>(line % max_board_size) *
                       frequencies[head + 2 * pair + line / max_board_size];
            };
            for (long pair = 0; pair < pairs; ++pair)
                table.push_back(static_cast<float>(std::cos(angle(pair))));
            for (long pair = 0; pair < pairs; ++pair)
                table.push_back(static_cast<float>(std::sin(angle(pair))));
        }
    }
    return table;
}

} // namespace

AttentionBlock read_attention(Tokens& tokens, LayerReader& layers, long channels) {
    AttentionBlock block;
    block.heads = tokens.integer("the number of heads", 1, 64);
    block.key_heads = tokens.integer("the number of heads of keys", 1, block.heads);
    const long longest = std::min(256L, LayerReader::most_channels / block.heads);
    block.key_length = tokens.integer("a key's length", 1, longest);
    block.value_length = tokens.integer("a value's length", 1, longest);
    const bool rotates = tokens.integer("the flag for rotations", 0, 1) == 1;
    const bool are_learnt = tokens.integer("the flag for learnt rotations", 0, 1) == 1;
    if (block.heads % block.key_heads != 0 || (rotates && block.key_length % 2 != 0))
        throw InputError{"damaged network: the heads of an attention block do not fit together"};

    Norm norm = layers.rms_norm(channels);
    FileWeights queries = layers.matrix(channels, block.heads * block.key_length);
    FileWeights keys = layers.matrix(channels, block.key_heads * block.key_length);
    const FileWeights values = layers.matrix(channels, block.key_heads * block.value_length);
    const long attended = block.heads * block.value_length;
    block.output =
        layers.rounded(neutral_norm(attended), padded(layers.matrix(attended, channels)));

    const float temperature = std::sqrt(static_cast<float>(block.key_length));
    for (float& weight : queries.values) weight /= temperature;
    if (rotates) {
        separate_pairs(queries, block.key_length);
        separate_pairs(keys, block.key_length);
        block.rotations =
            rotations_of(read_frequencies(tokens, layers, block, are_learnt), block.key_length / 2);
    }
    block.projection = layers.rounded(std::move(norm), joined({&queries, &keys, &values}));
    // A softmax magnifies the errors of the queries and the keys.
    layers.make_precise(block.projection);
    return block;
}

} // namespace kosumi::katago
