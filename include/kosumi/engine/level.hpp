#pragma once

#include "kosumi/play/level.hpp"
#include "kosumi/records/game_info.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::at_strength;
using play::Level;
using play::level_names;
using play::preset;

} // namespace kosumi::engine
