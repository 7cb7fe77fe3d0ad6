#include "local_evaluator.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::solving {
namespace {

/// Beside 1 for a stone of the fight. Ground further out only breaks ties.
constexpr float weight_next_to_stones = 0.3F;
constexpr float weight_of_area = 0.05F;
/// Below 1 this evens the policy out, since the point of a problem is a move that looks unlikely.
constexpr float policy_exponent = 0.7F;
constexpr float pass_probability = 0.02F;

} // namespace

LocalEvaluator::LocalEvaluator(const nn::Evaluator& network, const Game& game,
                               const PointSet& stones, const PointSet& area)
    : network_{network}, area_{area}, counted_{area | stones} {
    for (const Point point : area) weights_[point] = weight_of_area;
    for (const Point point : stones.dilated() & area) weights_[point] = weight_next_to_stones;
    for (const Point stone : stones) weights_[stone] = 1;
    for (const Color mover : both_colors) {
        even_score_for_black_ += static_cast<float>(sign(mover)) *
                                 score_of(network.average(game.position(mover), 2)) / 2;
    }
}

float LocalEvaluator::score_of(const Evaluation& evaluation) const {
    float score = 0;
    for (const Point point : counted_) score += weights_[point] * evaluation.ownership[point];
    return score;
}

Evaluation LocalEvaluator::evaluate(const Position& position, Symmetry symmetry) const {
    const Board& board = position.board;
    const Evaluation whole = network_.evaluate(position, symmetry);
    const float even_score = static_cast<float>(sign(position.to_move)) * even_score_for_black_;
    Evaluation local;
    local.win_rate = portable::sigmoid((score_of(whole) - even_score) / score_scale);
    for (const Point point : counted_) local.ownership[point] = whole.ownership[point];

    // A ladder may run out of the area.
    PointSet moves = area_ & board.empty_points();
    for (const Move move : std::span{position.recent_moves}.first<3>()) {
        if (board.has_stone(move.point()) && board.liberty_count(move.point()) <= 2) {
            moves |= board.liberties(move.point());
        }
    }
    constexpr float least_probability = 1e-12F;
    float total = 0;
    for (const Point point : moves) {
        const float probability = std::max(least_probability, whole.policy[point]);
        total += local.policy[point] = portable::exp(policy_exponent * portable::log(probability));
    }
    for (const Point point : moves) local.policy[point] *= (1 - pass_probability) / total;
    local.policy[Move::pass().point()] = moves.empty() ? 1 : pass_probability;
    return local;
}

} // namespace kosumi::solving
