#pragma once

#include "kosumi/scoring/status.hpp"
#include "kosumi/search/report.hpp"

#include <cstdint>
#include <limits>

/// The likely result of a game that is still going on.
namespace kosumi::scoring {

/// A short search in which `mover` does not pass at once.
search::Report look_ahead(const Game& game, Color mover, const nn::Evaluator& evaluator,
                          std::uint64_t seed = 0,
                          double seconds = std::numeric_limits<double>::infinity());

/// The big chains among `wanted` that are short of liberties and will be captured if `mover` plays
/// next, whether or not they are enclosed.
PointSet prove_captures(const Board& board, Color mover, const PointSet& wanted);

/// Puts what is proved in place of the search's guesses at the owners of those points. Where they
/// differ widely the lead moves with them, and the win rate follows.
search::Report corrected(search::Report report, const Status& status);

/// A short search that knows what reading has proved. The report may be for either colour.
search::Report quick_estimate(const Game& game, const Status& status,
                              const nn::Evaluator& evaluator);

/// The same, with the big fights that are left played out. That can take seconds.
search::Report estimate(const Game& game, const Status& status, const nn::Evaluator& evaluator,
                        int threads);

/// Whether reading shows that a search which took the game for lost for its mover was misled.
bool is_saved_by_reading(const Game& game, const search::Report& report, const Status& status);

} // namespace kosumi::scoring
