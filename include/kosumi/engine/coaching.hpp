#pragma once

#include "kosumi/companion/coaching.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using companion::coach;
using companion::Coaching;

} // namespace kosumi::engine
