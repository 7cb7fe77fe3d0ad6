#pragma once

#include "kosumi/board/board.hpp"

#include <cstdint>
#include <vector>

namespace kosumi::reading {

/// An enclosed group whose fate (life, seki, ko or death) is proved to depend on who moves first.
struct CriticalGroup {
    /// Its biggest chain.
    Point target{};
    /// Where the fight takes place.
    PointSet zone{};
    /// The moves that are proved to get the best outcome for the mover. At least one.
    PointSet vital_points{};
    /// About how many points the first move there is worth, in an area count. Sente counts double.
    int swing = 0;
};

/// Those that `most_steps` of reading can find, by falling swing. `safe` holds the stones that may
/// serve as walls.
std::vector<CriticalGroup> critical_groups(const Board& board, Color mover, const PointSet& safe,
                                           std::int64_t most_steps);

} // namespace kosumi::reading
