#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// The living stones that lack two eyes and share liberties which neither side can fill.
PointSet find_seki(const Board& board, const PointSet& dead);

} // namespace kosumi::scoring
