#include "kosumi/scoring/unproven.hpp"

namespace kosumi::scoring {
namespace {

/// `stones`, and the empty points that they reach in fewer steps than `rivals` do.
PointSet sphere_of(PointSet stones, PointSet rivals, PointSet unclaimed) {
    while (stones.dilated().intersects(unclaimed)) {
        const PointSet reached = stones.dilated() & unclaimed;
        rivals |= rivals.dilated() & unclaimed;
        stones |= reached - rivals;
        unclaimed -= reached | rivals;
    }
    return stones;
}

/// A stone or two is a probe that failed. A big group needs less room to be in doubt, since its
/// liberties and its captures make eyes too.
bool has_room(int stones, int room) {
    return (stones >= 3 && room >= 6) || (stones >= 10 && room >= 3);
}

} // namespace

PointSet unproven_groups(const Board& board, const PointSet& dead) {
    PointSet unproven;
    for (const Color color : both_colors) {
        const PointSet lost = dead & board.stones(color);
        const bool is_rout = 3 * lost.size() >= board.stones().size();
        sphere_of(lost, board.stones() - dead, board.empty_points())
            .for_each_component([&](const PointSet& group) {
                if (is_rout || has_room((group & dead).size(), (group - dead).size()))
                    unproven |= group;
            });
    }
    return unproven;
}

} // namespace kosumi::scoring
