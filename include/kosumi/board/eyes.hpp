#pragma once

#include "kosumi/board/point_set.hpp"

namespace kosumi {

/// Whether enemy stones on the diagonals of `point` could cut apart the stones around it: it takes
/// two of them, or one on the edge of the board. The networks' inputs use this rule, so a change
/// to it would spoil every network file.
inline bool is_false_eye(Point point, const PointSet& enemies, const PointSet& board_points) {
    int cuts = 0;
    bool is_on_edge = false;
    for (const Point diagonal : point.diagonals()) {
        cuts += enemies.contains(diagonal) ? 1 : 0;
        is_on_edge = is_on_edge || !board_points.contains(diagonal);
    }
    return cuts >= (is_on_edge ? 1 : 2);
}

} // namespace kosumi
