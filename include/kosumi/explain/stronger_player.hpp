#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/play/rank_policy.hpp"

namespace kosumi::explain {

/// A person a few ranks stronger than the moves of `color` in this game suggest. What such a player
/// sees is what the pupil can learn next.
play::RankPolicy stronger_player(const Game& game, Color color);

} // namespace kosumi::explain
