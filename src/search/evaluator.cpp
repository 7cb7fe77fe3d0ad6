#include "kosumi/search/evaluator.hpp"

#include "kosumi/board/regions.hpp"

#include <cmath>

namespace kosumi::search {

Evaluation Evaluator::average(const Position& position, int count, int first) const {
    const float weight = 1.0F / static_cast<float>(count);
    const PointSet moves = position.board.points() | PointSet{Move::pass().point()};
    Evaluation mean;
    for (int i = 0; i < count; ++i) {
        const Evaluation one = evaluate(position, Symmetry{first + i});
        mean.win_rate += weight * one.win_rate;
        mean.lead += weight * one.lead;
        if (one.win_rate_error)
            mean.win_rate_error = mean.win_rate_error.value_or(0) + weight * *one.win_rate_error;
        for (const Point point : moves) {
            mean.policy[point] += weight * one.policy[point];
            mean.ownership[point] += weight * one.ownership[point];
        }
    }
    return mean;
}

void count_if_clear(const Position& position, const Rules& rules, Evaluation& evaluation) {
    constexpr float clear_ownership = 0.5F;
    const Board& board = position.board;
    const Color mover = position.to_move;
    ByColor<PointSet> living;
    for (const Point stone : board.stones()) {
        const Color color = board.color_at(stone);
        const float life = evaluation.ownership[stone] * (color == mover ? 1.0F : -1.0F);
        if (rules.removes_dead_stones && std::abs(life) < clear_ownership) return;
        if (life > 0 || !rules.removes_dead_stones) living[color].insert(stone);
    }
    const PointSet vacant = board.points() - living[Color::black] - living[Color::white];
    const ByColor<PointSet> surrounded = surrounded_points(vacant, living);
    // With wide neutral ground the game would be resumed, not counted.
    const PointSet neutral = vacant - surrounded[Color::black] - surrounded[Color::white];
    if (rules.removes_dead_stones && !neutral.is_within(board.stones().dilated())) return;

    double black_lead = -position.area_komi();
    for (const Color color : both_colors) {
        black_lead += sign(color) * (living[color].size() + surrounded[color].size());
    }
    evaluation.lead = static_cast<float>(std::clamp(sign(mover) * black_lead, -1000.0, 1000.0));
    evaluation.win_rate = evaluation.lead > 0 ? 1.0F : 0.0F;
    if (evaluation.lead == 0) evaluation.win_rate = 0.5F;
    if (evaluation.win_rate_error) evaluation.win_rate_error = 0;
}

} // namespace kosumi::search
