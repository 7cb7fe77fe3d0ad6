#pragma once

#include "kosumi/board/board.hpp"

#include <span>
#include <vector>

namespace kosumi {

/// The parts into which `color`'s stones cut the rest of the board. They may hold enemy stones.
std::vector<PointSet> enclosed_regions(const Board& board, Color color);

/// The stones that cannot be captured even if `color` always passes (Benson's algorithm), with the
/// regions inside them where the enemy has no room for two eyes.
PointSet pass_alive_area(const Board& board, Color color);
/// The same, for a caller who already has the enclosed regions. Where suicide is allowed, the enemy
/// can clear its own stones out of a region and fill it anew, so fewer regions are eyes.
PointSet pass_alive_area(const Board& board, Color color, std::span<const PointSet> regions,
                         bool allows_suicide = false);

/// For each colour, the points of `vacant` that reach its `stones` and not the other's.
ByColor<PointSet> surrounded_points(const PointSet& vacant, const ByColor<PointSet>& stones);

/// Stones and surrounded points, with every stone taken as alive (the Tromp-Taylor count).
ByColor<PointSet> literal_area(const Board& board);

} // namespace kosumi
