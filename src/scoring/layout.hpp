#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// What a group's territory is good for, judged by its size and not by reading.
enum class Eyes { one_at_most, depends_on_shape, two };

/// How the board is divided if certain stones are dead.
struct Layout {
    /// `fence` holds empty points that are to be treated as a closed border: they are neutral, and
    /// the ground on either side of them can be territory.
    Layout(const Board& board, const PointSet& dead, const PointSet& fence = {});

    /// A colour's living stones that are joined to `stones`, directly or through its territory.
    PointSet group_of(Color color, const PointSet& stones) const;
    Eyes eyes_of(Color color, const PointSet& group) const;

    PointSet points;
    ByColor<PointSet> living;
    /// Includes the points under dead stones.
    ByColor<PointSet> territory;
    PointSet neutral;
};

} // namespace kosumi::scoring
