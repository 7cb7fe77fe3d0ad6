#pragma once

#include "kosumi/play/player.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/support/deadline.hpp"
#include "resignation.hpp"

/// What a `MoveRequest` allows, which is the same for every kind of player.
namespace kosumi::play {

/// Whether the clock takes the place of the level's budget.
bool follows_clock(const MoveRequest& request);

/// Infinite if neither the clock nor the level sets a limit.
double seconds_for_move(const MoveRequest& request);

/// The main search's part of a move's seconds. The decision to pass needs some time after it, above
/// all if that would end the game.
double seconds_for_search(const Game& game, Color color, double seconds);

/// The moves that the request's colour may not play now. The pass may be among them.
PointSet banned_moves(const MoveRequest& request);

/// Whether to resign. Call it at every turn, since `policy` counts the hopeless ones.
bool resigns_now(ResignationPolicy& policy, const Game& game, const MoveRequest& request,
                 const search::Report& report, scoring::Scorer& scorer, const Deadline& deadline);

} // namespace kosumi::play
