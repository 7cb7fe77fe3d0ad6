#include "kosumi/scoring/unproven.hpp"

namespace kosumi::scoring {
namespace {

/// `stones`, and the empty points that they reach in fewer steps than `rivals` do.
PointSet with_nearest_points(PointSet stones, PointSet rivals, PointSet unclaimed) {
    while (stones.dilated().intersects(unclaimed)) {
        const PointSet reached = stones.dilated() & unclaimed;
        rivals |= rivals.dilated() & unclaimed;
        stones |= reached - rivals;
        unclaimed -= reached | rivals;
    }
    return stones;
}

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
