#pragma once

#include "kosumi/play/endgame.hpp"

namespace kosumi::play {

/// Near the end of a game, the network overlooks what can still be done inside an enclosed group.
/// If reading proves a kill, life, ko or seki there, that move replaces a smaller one, or a try in
/// the same fight that fails. The reading is in proportion to the level's `playouts`.
Decision with_vital_move(Decision decision, const Game& game, const MoveRequest& request,
                         std::int64_t playouts, const Probe& probe, const Deadline& deadline);

} // namespace kosumi::play
