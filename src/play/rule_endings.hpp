#pragma once

#include "kosumi/play/player.hpp"

/// The two endings that the rules decide outright: a count of the board as it stands, where dead
/// stones are not removed, and a cycle that leaves the game without a result.
namespace kosumi::play {

/// Whether the opponent has passed, and a pass in reply wins with every stone counted as alive.
bool wins_by_passing(const Game& game, const MoveRequest& request);

/// Whether a pass would let the board be counted as it stands, when the best move promises more.
bool loses_by_passing(const Game& game, const search::Report& report);

/// The moves that complete a cycle, and that the request allows.
PointSet cycle_moves(const Game& game, const MoveRequest& request);

/// Whether the search's best move promises more than a game without a result.
bool beats_no_result(const search::Report& report);

} // namespace kosumi::play
