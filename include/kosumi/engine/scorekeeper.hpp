#pragma once

#include "kosumi/companion/scorekeeper.hpp"
#include "kosumi/engine/scorer.hpp"
#include "kosumi/engine/settings.hpp"
#include "kosumi/records/recorder.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using companion::Client;
using companion::Notify;
using companion::Scorekeeper;

} // namespace kosumi::engine
