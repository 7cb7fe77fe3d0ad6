#include "kosumi/support/math.hpp"
#include "node.hpp"

namespace kosumi::search {
namespace {

bool counts(const Child& child) {
    return child.stats.visits > 0 && !child.is_banned;
}

/// A mean over all playouts is dragged down by moves that were only tried in order to be refuted.
/// Two discounts make up for that.
StatsSum sum_of_children(const Node& node, const Utility& utility, const SearchParams& params) {
    std::array<float, max_board_area + 1> weights;
    double total = 0;
    double utilities = 0;
    double priors = 0;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Child& child = node.children[i];
        if (!counts(child)) continue;
        double weight = child.stats.weight;
        const double value = utility(child.stats);
        if (params.excess_visit_gap > 0 && total > 0) {
            const double gap = std::max(0.0, utilities / total - value) / params.excess_visit_gap;
            const double excess = std::max(0.0, weight - 2 * total * child.prior / priors);
            weight -= excess * (1 - portable::exp(static_cast<float>(-gap)));
        }
        weights[i] = static_cast<float>(weight);
        total += weight;
        utilities += weight * value;
        priors += child.prior;
    }
    StatsSum sum;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Child& child = node.children[i];
        if (!counts(child)) continue;
        double weight = weights[i];
        if (params.refuted_discount > 0) {
            const double surplus = utility(child.stats) - utilities / total;
            const auto sureness = static_cast<float>(1.8 * surplus * std::sqrt(std::sqrt(weight)));
            weight *= portable::power(portable::sigmoid(sureness),
                                      static_cast<float>(params.refuted_discount));
        }
        sum.add(child.stats, weight);
    }
    if (total > 0) sum.scale(total / sum.weight());
    return sum;
}

} // namespace

void update_stats(Node& node, const Utility& utility, const SearchParams& params,
                  BiasTable& biases) {
    StatsSum sum = sum_of_children(node, utility, params);
    Stats own = node.own;
    if (params.bias_correction > 0) {
        Bias found;
        float weight = 0;
        if (sum.weight() > 0) {
            const Stats searched = sum.pooled(0);
            found = {searched.win_rate - own.win_rate, searched.lead - own.lead};
            weight = portable::power(searched.weight, static_cast<float>(params.bias_exponent));
        }
        const Bias bias = biases.update(node.bias_share, found, weight);
        own.win_rate = std::clamp(
            own.win_rate + static_cast<float>(params.bias_correction) * bias.win_rate, 0.0F, 1.0F);
        own.lead += static_cast<float>(params.bias_correction) * bias.lead;
    }
    sum.add(own, own.weight);
    std::int64_t visits = own.visits;
    for (const Child& child : node.children) visits += child.stats.visits;
    node.stats = sum.pooled(visits);
}

} // namespace kosumi::search
