#pragma once

#include "kosumi/scoring/scorer.hpp"
#include "kosumi/search/search.hpp"

namespace kosumi::scoring {

/// The count for `mover`, if the game is over, or if a pass would end it on a finished board.
std::optional<Evaluation> final_count(const Game& game, Color mover, Scorer& scorer);

/// Completes a request that a user has made, in either protocol. The end of a game is analysed as
/// it is counted, and someone who picks the moves gets an answer for senseless ones too.
search::Request for_analysis(search::Request request, const Game& game, Color mover,
                             Scorer& scorer);

} // namespace kosumi::scoring
