#pragma once

#include "kosumi/board/board.hpp"

/// Ways to measure nearness on the board.
namespace kosumi::solving {

/// The points within so many steps along the lines.
inline PointSet within_steps(const Board& board, PointSet points, int steps) {
    for (int step = 0; step < steps; ++step) points = points.dilated() & board.points();
    return points;
}

/// The same, with diagonal steps too.
inline PointSet within_square(const Board& board, PointSet points, int steps) {
    for (int step = 0; step < steps; ++step) {
        PointSet grown = points.dilated();
        for (const Point point : points) {
            for (const Point diagonal : point.diagonals()) grown.insert(diagonal);
        }
        points = grown & board.points();
    }
    return points;
}

/// The first and second lines, along which a group can slide further than it can jump elsewhere.
inline PointSet low_points(const Board& board) {
    PointSet low;
    for (const Point point : board.points()) {
        if (board.line(point) <= 2) low.insert(point);
    }
    return low;
}

} // namespace kosumi::solving
