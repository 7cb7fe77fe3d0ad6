#pragma once

#include "kosumi/board/game.hpp"

namespace kosumi {

/// 0 on boards too small for a fixed handicap.
int max_fixed_handicap(BoardSize size);
/// The GTP layout, for 2 to `max_fixed_handicap(size)` stones.
PointSet fixed_handicap(BoardSize size, int count);
/// The fixed layout as far as it goes, then each stone on the most open point.
PointSet spread_handicap(BoardSize size, int count);
PointSet star_points(BoardSize size);

Setup handicap_setup(BoardSize size, const PointSet& stones);

/// Black's head start in stones, also where the handicap arrived as plain moves.
int effective_handicap(const Game& game);
int effective_handicap(const ByColor<PointSet>& setup, const std::vector<PlayedMove>& moves);

} // namespace kosumi
