#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// How the board is divided if certain stones are dead.
struct Layout {
    Layout(const Board& board, const PointSet& dead);

    /// A colour's living stones that are joined to `stones`, directly or through its territory.
    PointSet group_of(Color color, const PointSet& stones) const;
    /// How many eyes the territory of such a group gives it, counted up to two.
    int eyes_of(Color color, const PointSet& group) const;

    PointSet points;
    ByColor<PointSet> living;
    /// Includes the points under dead stones.
    ByColor<PointSet> territory;
    PointSet neutral;
};

} // namespace kosumi::scoring
