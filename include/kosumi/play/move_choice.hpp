#pragma once

#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/game.hpp"
#include "kosumi/board/random.hpp"
#include "kosumi/play/level.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::play {

/// The best move at temperature 0, and otherwise a random one among those that a player would
/// consider. A pass if the report has no move.
Move pick_move(const search::Report& report, double temperature, Random& random);
/// The same in the manner of a level, which may overlook what is far from the last moves.
Move pick_move(const search::Report& report, const Game& game, const SearchStyle& style,
               Random& random);

/// The network's first choice, which may be the pass.
Move likeliest_move(const Evaluation& evaluation, const Board& board);

} // namespace kosumi::play
