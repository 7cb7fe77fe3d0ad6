#include "kosumi/support/math.hpp"
#include "node.hpp"

#include <cmath>
#include <limits>

namespace kosumi::search {
namespace {

/// In a decided game utilities differ little, and full exploration would only echo the policy.
double stakes_of(const Stats& stats, const SearchParams& params) {
    const double openness = std::sqrt(std::max(0.0F, 4 * stats.win_rate * (1 - stats.win_rate)));
    const double stakes = params.least_stakes + (1 - params.least_stakes) * openness;
    if (params.variance_share == 0) return stakes;
    const double expected = params.usual_deviation * stakes;
    const double seen = std::max(0.0F, stats.weight - 1);
    const double squares =
        expected * expected * params.usual_deviation_visits + 4 * stats.win_variance * seen;
    const double deviation = std::sqrt(squares / (params.usual_deviation_visits + seen));
    return stakes + params.variance_share * (deviation / params.usual_deviation - stakes);
}

bool is_being_evaluated(const Child& child) {
    return child.pending > 0 && !child.node;
}

/// The system may stall the thread that evaluates a move. The others wait for it once the move is
/// due this many playouts, or they could spend the whole budget without the best move or reply.
constexpr int tries_before_waiting = 16;

} // namespace

Child* select_child(Node& node, const Utility& utility, const SearchParams& params, bool is_root) {
    double weight = 1;
    double tried_prior = 0;
    for (const Child& child : node.children) {
        weight += child.stats.weight;
        if (child.stats.visits > 0) tried_prior += child.prior;
    }
    const double stakes = stakes_of(node.stats, params);
    const double growth = portable::log(static_cast<float>(1 + weight / params.growth_visits));
    const double exploration =
        stakes * (params.exploration + params.exploration_growth * growth) * std::sqrt(weight);
    const double penalty = is_root ? params.root_first_play_penalty : params.first_play_penalty;
    const double untried = utility(node.stats) - stakes * penalty * std::sqrt(tried_prior);

    Child* best = nullptr;
    double best_score = std::numeric_limits<double>::lowest();
    for (Child& child : node.children) {
        if (child.is_banned) continue;
        const double tries = double{child.stats.weight} +
                             (is_being_evaluated(child) ? tries_before_waiting : child.pending);
        const double value =
            child.stats.visits == 0
                ? untried
                : utility(child.stats) - stakes * params.pending_penalty * child.pending / tries;
        const double score = value + exploration * child.prior / (1 + tries);
        if (score > best_score) {
            best_score = score;
            best = &child;
        }
    }
    const std::vector<Candidate>& candidates = node.leaf->candidates;
    if (node.children.size() < candidates.size()) {
        const Candidate& next = candidates[node.children.size()];
        if (untried + exploration * next.prior > best_score)
            return &node.children.emplace_back(Child{.move = next.move, .prior = next.prior});
    }
    return best != nullptr && is_being_evaluated(*best) ? nullptr : best;
}

} // namespace kosumi::search
