#pragma once

#include "kosumi/scoring/status.hpp"

namespace kosumi::scoring {

/// The neutral points by which `color` can leave enemy stones so short of liberties that they
/// need another stone inside their own territory. Under territory rules that is worth a point. It
/// may take several of them, and those that would force a connection of `color`'s own are left out.
PointSet forcing_neutral_points(const Board& board, const Status& status, Color color);

} // namespace kosumi::scoring
