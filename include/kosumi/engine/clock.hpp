#pragma once

#include "kosumi/play/clock.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::Clock;
using play::TimeControl;

} // namespace kosumi::engine
