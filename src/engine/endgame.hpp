#pragma once

#include "kosumi/engine/player.hpp"
#include "kosumi/engine/scorer.hpp"

namespace kosumi::engine {

/// A short search from the current position, with this colour to move.
using Probe = std::function<search::Report(Color, std::vector<search::Ban>)>;

bool is_undecided(const search::Report& report, Point point);

/// Whether so little is undecided that passing deserves a thought.
bool is_nearly_over(const Game& game, const search::Report& report);

/// Passes unless some move still changes the count that Kosumi would report.
///
/// A search cannot be trusted with this: in a decided game every move looks alike to it, filling
/// its own territory included. So the useful points are worked out first, and the search only
/// chooses among them.
Decision decide_endgame(const Game& game, const MoveRequest& request, const search::Report& report,
                        Scorer& scorer, const Probe& probe);

} // namespace kosumi::engine
