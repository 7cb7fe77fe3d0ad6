#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::scoring {

/// The groups among the `dead` stones that players would still fight out, together with their room:
/// the empty points that are nearer to them than to any living stone. They are those with room for
/// eyes, and all of a colour's once those make up a third of the stones on the board.
PointSet unproven_groups(const Board& board, const PointSet& dead);

} // namespace kosumi::scoring
