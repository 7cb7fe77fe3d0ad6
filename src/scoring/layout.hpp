#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// What a group's eyes promise: one eye at most, a space whose shape decides, or two eyes.
enum class Life { none, possible, certain };

/// How the board is divided if certain stones are dead.
struct Layout {
    /// Territory does not leak through the empty points of `fence`, which are neutral.
    Layout(const Board& board, const PointSet& dead, const PointSet& fence = {});

    /// A colour's living stones that are joined to `stones`, directly or through its territory.
    PointSet group_of(Color color, const PointSet& stones) const;
    Life life_of(Color color, const PointSet& group) const;

    PointSet points;
    ByColor<PointSet> living;
    /// Includes the points under dead stones.
    ByColor<PointSet> territory;
    PointSet neutral;
};

} // namespace kosumi::scoring
