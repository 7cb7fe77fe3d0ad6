#include "kosumi/scoring/unproven.hpp"

#include "kosumi/board/nearest_points.hpp"

namespace kosumi::scoring {
namespace {

/// Whether a dead group might still make eyes. One or two stones are just a failed invasion. A big
/// group needs less room, because it can also make eyes from its liberties or by capturing.
bool has_room(int stones, int room) {
    return (stones >= 3 && room >= 6) || (stones >= 10 && room >= 3);
}

} // namespace

PointSet unproven_groups(const Board& board, const PointSet& dead) {
    PointSet unproven;
    for (const Color color : both_colors) {
        const PointSet lost = dead & board.stones(color);
        const bool is_much_of_board = 3 * lost.size() >= board.stones().size();
        with_nearest_points(lost, board.stones() - dead, board.empty_points())
            .for_each_component([&](const PointSet& group) {
                if (is_much_of_board || has_room((group & dead).size(), (group - dead).size()))
                    unproven |= group;
            });
    }
    return unproven;
}

} // namespace kosumi::scoring
