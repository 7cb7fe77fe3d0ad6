// train/kosumi_train/network/rank_model.py steers the network in the same way.
#include "kosumi/nn/rank_model.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::embedded {
std::string_view rank_model();
std::string_view rank_judge();
} // namespace kosumi::embedded

namespace kosumi::nn {

const Network& embedded_rank_model() {
    static const Network network = parse_network(embedded::rank_model());
    return network;
}

const Network& embedded_rank_judge() {
    static const Network network = parse_network(embedded::rank_judge());
    return network;
}

Network steered_to_rank(Network model, double rank) {
    const auto scaled = static_cast<float>((rank - 22) / 8);
    const Dense& table = model.from_rank.value();
    const std::size_t outputs = table.bias.size();
    std::size_t output = 0;
    const auto next_change = [&] {
        const std::size_t at = output++;
        return table.bias[at] + scaled * table.weights[at] +
               scaled * scaled / 4 * table.weights[outputs + at];
    };
    for (float& bias : model.stem.bias) bias += next_change();
    for (Block& block : model.blocks) {
        for (float& bias : block.first.bias) bias += next_change();
    }
    for (float& bias : model.head.bias) bias += next_change();
    for (float& gain : model.head.gain) gain *= portable::exp(next_change());
    model.from_rank.reset();
    return model;
}

} // namespace kosumi::nn
