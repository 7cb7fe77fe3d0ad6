#pragma once

#include "kosumi/review/study.hpp"

namespace kosumi::review {

/// What a weakness costs people of that rank, in points for each of their moves. Between the ranks
/// and the two board sizes that were measured it is interpolated, and beyond them it is that of the
/// nearest.
Estimate peers_cost_per_move(Weakness kind, BoardSize size, double rank);

} // namespace kosumi::review
