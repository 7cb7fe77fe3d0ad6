#pragma once

#include "kosumi/reading/enclosure.hpp"

#include <vector>

/// Finds what is fought over in a position whose borders are open.
namespace kosumi::solving {

/// The chain at `stone` with the friends that it is joined to diagonally or by a shared liberty,
/// as far as they are shut in with it.
PointSet group_at(const Board& board, Point stone);

/// The groups of both colours that have no liberty on open ground.
std::vector<PointSet> shut_in_groups(const Board& board);

/// Where the fight for a group will be played: its eye space, the gaps in the enemy's wall, and the
/// liberties of enemy chains that are short of them.
PointSet area_around(const Board& board, const PointSet& group);

/// For exact reading of the group's chain at `target`. None if there is too much to read.
std::optional<reading::Enclosure> enclose_group(const Board& board, const PointSet& group,
                                                Point target);

} // namespace kosumi::solving
