#pragma once

#include "kosumi/engine/level.hpp"
#include "kosumi/play/move_choice.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::pick_move;

} // namespace kosumi::engine
