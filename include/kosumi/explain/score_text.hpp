#pragma once

#include "kosumi/scoring/scorer.hpp"

#include <string>

namespace kosumi::explain {

/// A table of both sides' sums, with the margin and the number of moves.
std::string score_sheet(const Game& game, const scoring::Verdict& verdict);

/// A few lines on a game that ended by a count.
std::string count_summary(const Game& game, const scoring::Count& count);
std::string resignation_summary(const Game& game, Color loser);
std::string timeout_summary(const Game& game, Color loser);
std::string cycle_summary(const Game& game);

} // namespace kosumi::explain
