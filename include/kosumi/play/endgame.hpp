#pragma once

#include "kosumi/play/player.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/support/deadline.hpp"

namespace kosumi::play {

/// A short search from the current position, with this colour to move.
using Probe = std::function<search::Report(Color, std::vector<search::Ban>)>;

/// Passes unless some move still changes the count that Kosumi would report. The report is for the
/// request's colour, and has at least one move.
///
/// A search cannot be trusted with this: in a decided game every move looks alike to it, filling
/// its own territory included. So the useful points are worked out first, and the search only
/// chooses among them.
Decision decide_endgame(const Game& game, const MoveRequest& request, const search::Report& report,
                        const scoring::Status& status, const Probe& probe);

/// The same, with the status of the stones judged by the scorer as carefully as the move needs
/// and the deadline allows.
Decision decide_endgame(const Game& game, const MoveRequest& request, const search::Report& report,
                        scoring::Scorer& scorer, const Probe& probe, const Deadline& deadline = {});

} // namespace kosumi::play
