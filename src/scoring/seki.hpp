#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// The living stones that lack two eyes and share liberties which neither side can fill.
/// This goes by shape alone. `judge_stones` uses it for the groups that are too big to read.
PointSet find_seki(const Board& board, const PointSet& dead);

} // namespace kosumi::scoring
