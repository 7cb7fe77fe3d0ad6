#pragma once

#include "kosumi/engine/level.hpp"
#include "kosumi/play/player.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::Decision;
using play::MoveRequest;
using play::Player;

} // namespace kosumi::engine
