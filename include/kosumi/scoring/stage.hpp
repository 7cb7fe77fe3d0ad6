#pragma once

#include "kosumi/scoring/count.hpp"
#include "kosumi/search/report.hpp"

/// How near a game is to its end. `Game::is_over` only reports two passes in a row; every judgement
/// of the board itself is here, in the order in which a game reaches them.
namespace kosumi::scoring {

/// Whether the search cannot yet tell whose point this will be.
bool is_undecided(const search::Report& report, Point point);

/// Whether borders are closed far enough for groups to need eyes, so that life can be read out.
bool is_ready_to_judge(const Board& board, const ByPoint<float>& ownership);

/// Whether so little is undecided that the player to move should consider a pass.
bool is_nearly_finished(const Game& game, const search::Report& report);

/// The parts of the count's territory that are merely surrounded, with room left to invade.
PointSet wide_open_ground(const Board& board, const Status& status, const Count& count);

/// Whether the count is a result, rather than a snapshot of a game in progress.
bool is_finished(const Game& game, const Status& status, const Count& count);

/// Whether the game is well under way and `loser` has no real chance left. The report may be for
/// either colour. `extra_points` are what the loser may yet get back from a weak opponent.
bool is_clearly_lost(const Game& game, const search::Report& report, Color loser,
                     double extra_points = 0);

} // namespace kosumi::scoring
