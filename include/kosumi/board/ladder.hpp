#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi {

struct Ladders {
    /// Chains in atari that cannot run, and chains with two liberties that a ladder would capture.
    PointSet doomed_stones;
    /// For each attacking colour, the ataris that start a ladder which works.
    ByColor<PointSet> attacks;
};

/// Reads every ladder on the board. One that ends in a ko, or is too long to read, fails.
Ladders read_ladders(const Board& board);

/// The moves by which `color` would run out of atari along a ladder that is lost. Ladders of only a
/// move or two are left out, because adding a stone there can be a sacrifice with a purpose.
PointSet runs_in_dead_ladders(const Board& board, Color color);

} // namespace kosumi
