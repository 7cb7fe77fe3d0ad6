#pragma once

#include "kosumi/board/point_set.hpp"

/// What makes an eye false. The network's inputs have their own copy in nn/, which must never
/// change, because every network file was trained on it.
namespace kosumi {

/// Whether enemy stones on the diagonals of `point` could cut apart the stones around it: it takes
/// two of them, or one on the edge of the board.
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
