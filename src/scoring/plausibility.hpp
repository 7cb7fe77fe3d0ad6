#pragma once

#include "evidence.hpp"

namespace kosumi::scoring {

/// How unlikely it is that two players who have just passed regard exactly `dead` as dead.
///
/// The network's ownership is evidence about each point, but it sees only part of a large group.
/// The rest is what holds for any finished game: living groups have two eyes or are in seki, dead
/// stones lie in enemy territory with no room for eyes, and little ground is neutral. The unit is
/// roughly one point. `fence` is where the players are supposed to have left a border open.
double implausibility(const Board& board, const PointSet& dead, const Evidence& evidence,
                      const PointSet& fence);

} // namespace kosumi::scoring
