#include "kosumi/support/math.hpp"
#include "node.hpp"

#include <cmath>
#include <limits>

namespace kosumi::search {
namespace {

constexpr double base_exploration = 0.9;
constexpr double exploration_growth = 0.4;
constexpr double growth_visits = 500;
/// How much worse than its parent an untried move is taken to be, once the likely ones are tried.
constexpr double first_play_penalty = 0.2;
constexpr double root_first_play_penalty = 0.1;
/// A playout in flight counts as this much below the move's mean, which spreads the threads out.
constexpr double pending_penalty = 0.5;

} // namespace

Child* select_child(Node& node, const Utility& utility, bool is_root) {
    const Leaf& leaf = *node.leaf;
    double visits = 1;
    double wins = leaf.win_rate;
    double leads = leaf.lead;
    double tried_prior = 0;
    for (const Child& child : node.children) {
        visits += static_cast<double>(child.tally.visits);
        wins += child.tally.wins;
        leads += child.tally.leads;
        if (child.tally.visits > 0) tried_prior += child.prior;
    }
    const double win_rate = wins / visits;
    // In a decided game utilities differ little, and full exploration would only echo the policy.
    const double stakes = 0.3 + 0.7 * std::sqrt(std::max(0.0, 4 * win_rate * (1 - win_rate)));
    const double growth = portable::log(static_cast<float>(1 + visits / growth_visits));
    const double exploration =
        stakes * (base_exploration + exploration_growth * growth) * std::sqrt(visits);
    const double penalty = is_root ? root_first_play_penalty : first_play_penalty;
    const double untried =
        utility(win_rate, leads / visits) - stakes * penalty * std::sqrt(tried_prior);

    Child* best = nullptr;
    double best_score = std::numeric_limits<double>::lowest();
    for (Child& child : node.children) {
        if (child.is_banned || (child.pending > 0 && !child.node)) continue;
        const Tally& tally = child.tally;
        const double tries = static_cast<double>(tally.visits) + child.pending;
        const double value = tally.visits == 0
                                 ? untried
                                 : utility(tally.win_rate(), tally.lead()) -
                                       stakes * pending_penalty * child.pending / tries;
        const double score = value + exploration * child.prior / (1 + tries);
        if (score > best_score) {
            best_score = score;
            best = &child;
        }
    }
    if (node.children.size() == leaf.candidates.size()) return best;
    const Candidate& next = leaf.candidates[node.children.size()];
    if (untried + exploration * next.prior <= best_score) return best;
    node.children.push_back({.move = next.move, .prior = next.prior});
    return &node.children.back();
}

} // namespace kosumi::search
