#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::engine {

/// The best move at temperature 0, and otherwise a random one among those that a player would
/// consider. A pass if the report has no move.
Move pick_move(const search::Report& report, double temperature, Random& random);

} // namespace kosumi::engine
