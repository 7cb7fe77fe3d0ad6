#include "kosumi/search/counting.hpp"

#include "kosumi/board/regions.hpp"

#include <cmath>

namespace kosumi::search {
namespace {

/// Each side's living stones, and the points that only they surround.
ByColor<PointSet> areas_of(const Board& board, const ByColor<PointSet>& living) {
    ByColor<PointSet> areas =
        surrounded_points(board.points() - living[Color::black] - living[Color::white], living);
    for (const Color color : both_colors) areas[color] |= living[color];
    return areas;
}

double lead_by_area(const Position& position, const ByColor<PointSet>& areas) {
    return sign(position.to_move) *
           (areas[Color::black].size() - areas[Color::white].size() - position.area_komi());
}

} // namespace

Evaluation counted_result(double lead) {
    Evaluation result;
    result.lead = static_cast<float>(std::clamp(lead, -1000.0, 1000.0));
    result.win_rate = result.lead > 0 ? 1.0F : 0.0F;
    if (result.lead == 0) result.win_rate = 0.5F;
    result.score_deviation = 0;
    return result;
}

Evaluation count_as_it_stands(const Position& position) {
    ByColor<PointSet> living;
    for (const Color color : both_colors) living[color] = position.board.stones(color);
    const ByColor<PointSet> areas = areas_of(position.board, living);
    Evaluation result = counted_result(lead_by_area(position, areas));
    for (const Color color : both_colors) {
        for (const Point point : areas[color])
            result.ownership[point] = color == position.to_move ? 1.0F : -1.0F;
    }
    return result;
}

void count_if_clear(const Position& position, Evaluation& evaluation) {
    constexpr float clear_ownership = 0.5F;
    const Board& board = position.board;
    ByColor<PointSet> living;
    for (const Point stone : board.stones()) {
        const Color color = board.color_at(stone);
        const float life = evaluation.ownership[stone] * (color == position.to_move ? 1.0F : -1.0F);
        if (std::abs(life) < clear_ownership) return;
        if (life > 0) living[color].insert(stone);
    }
    const ByColor<PointSet> areas = areas_of(board, living);
    // With wide neutral ground the game would be resumed, not counted.
    const PointSet neutral = board.points() - areas[Color::black] - areas[Color::white];
    if (!neutral.is_within(board.stones().dilated())) return;

    const Evaluation result = counted_result(lead_by_area(position, areas));
    evaluation.lead = result.lead;
    evaluation.win_rate = result.win_rate;
    evaluation.score_deviation = 0;
    if (evaluation.win_rate_error) evaluation.win_rate_error = 0;
}

} // namespace kosumi::search
