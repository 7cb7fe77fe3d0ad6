#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

enum class Fate {
    /// Not captured even if the enemy plays first: it lives, perhaps in seki.
    safe,
    /// Captured even if its owner plays first.
    doomed,
    /// It depends on who plays first, or there is too much to read.
    unknown,
};

/// Reads out the fight for an enclosed chain exactly, with no ko threats for either side.
/// Spends from `budget`, which counts steps of the search so that the answer never depends on the
/// clock.
Fate read_fate(const Board& board, Point stone, int& budget);

} // namespace kosumi::scoring
