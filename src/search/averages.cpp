#include "averages.hpp"

#include "branch.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>

namespace kosumi::search {
namespace {

/// A subtree with a smaller share of the visits is not worth a walk. The moves get a coarser one
/// than the root, since there are many of them.
constexpr float lightest_for_root = 0.004F;
constexpr float lightest_for_move = 0.02F;

/// Calls `visit` with each leaf and its share of the visits, which is negative where the other
/// colour is to move. A node stands in for those of its subtrees that are too light.
template <typename Visit>
void weigh_leaves(const Node& node, float weight, float lightest, const Visit& visit) {
    const std::vector<Branch> branches = branches_of(node);
    float visits = 1;
    for (const Branch& branch : branches) visits += static_cast<float>(branch.stats.visits);
    float own_weight = weight;
    for (const Branch& branch : branches) {
        const float share = weight * static_cast<float>(branch.stats.visits) / visits;
        if (branch.node == nullptr || std::abs(share) < lightest) continue;
        weigh_leaves(*branch.node, -share, lightest, visit);
        own_weight -= share;
    }
    visit(*node.leaf, own_weight);
}

/// For a network that does not predict it. `open_points` is the sum of 1 - ownership² over the
/// board. The curve is fitted to the predictions of KataGo's b28 in people's games.
float guessed_score_deviation(float open_points) {
    return open_points > 0 ? 0.4F * portable::power(open_points, 0.6F) : 0;
}

/// `sign` is 1 if the root's player is to move at the node, and otherwise -1.
std::shared_ptr<const Forecast> forecast_below(const Node& node, float sign, float lightest,
                                               const Board& board) {
    auto forecast = std::make_shared<Forecast>();
    std::vector<float> sums(node.leaf->ownership.size());
    std::vector<float> squares(sums.size());
    double score_variance = 0;
    weigh_leaves(node, sign, lightest, [&](const Leaf& leaf, float signed_share) {
        const float share = std::abs(signed_share);
        float open_points = 0;
        for (std::size_t i = 0; i < sums.size(); ++i) {
            const float owner = static_cast<float>(leaf.ownership[i]) / Leaf::ownership_unit;
            sums[i] += signed_share * owner;
            squares[i] += share * owner * owner;
            open_points += 1 - owner * owner;
        }
        const float deviation = leaf.score_deviation.value_or(guessed_score_deviation(open_points));
        score_variance += share * deviation * deviation;
        forecast->no_result += share * leaf.no_result;
    });
    std::size_t i = 0;
    for (const Point point : board.points()) {
        forecast->ownership[point] = sums[i];
        forecast->ownership_deviation[point] =
            std::sqrt(std::max(0.0F, squares[i] - sums[i] * sums[i]));
        ++i;
    }
    const std::scoped_lock lock{node.lock};
    forecast->score_deviation = std::sqrt(score_variance + node.stats.lead_variance);
    return forecast;
}

/// Without visits or a node if the move has not been tried.
Branch branch_for(const Node* node, Move move) {
    for (const Branch& branch : node != nullptr ? branches_of(*node) : std::vector<Branch>{}) {
        if (branch.move == move) return branch;
    }
    return {move, 0, {}, nullptr};
}

} // namespace

Forecast forecast_of(const Evaluation& evaluation, const Board& board) {
    float open_points = 0;
    for (const Point point : board.points())
        open_points += 1 - evaluation.ownership[point] * evaluation.ownership[point];
    return {.ownership = evaluation.ownership,
            .score_deviation =
                evaluation.score_deviation.value_or(guessed_score_deviation(open_points)),
            .no_result = evaluation.no_result};
}

ByPoint<float> mean_ownership(const Node& root, const Board& board) {
    std::vector<float> sums(root.leaf->ownership.size());
    weigh_leaves(root, 1, lightest_for_root, [&](const Leaf& leaf, float share) {
        for (std::size_t i = 0; i < sums.size(); ++i)
            sums[i] += share * static_cast<float>(leaf.ownership[i]);
    });
    ByPoint<float> ownership;
    auto sum = sums.begin();
    for (const Point point : board.points()) ownership[point] = *sum++ / Leaf::ownership_unit;
    return ownership;
}

void add_details(Report& report, const Node& root, const Board& board) {
    report.forecast = forecast_below(root, 1, lightest_for_root, board);
    for (MoveReport& move : report.moves) {
        if (move.visits == 0) continue;
        const Node* node = branch_for(&root, move.move).node;
        if (node != nullptr) move.forecast = forecast_below(*node, -1, lightest_for_move, board);
        move.line_visits = {move.visits};
        for (const Move step : std::span{move.line}.subspan(1)) {
            const Branch branch = branch_for(node, step);
            // Other threads may have gone on since the move's own visits were read.
            move.line_visits.push_back(std::min(branch.stats.visits, move.line_visits.back()));
            node = branch.node;
        }
    }
}

} // namespace kosumi::search
