#pragma once

#include "kosumi/companion/settings.hpp"

namespace kosumi::companion {

/// The few who played here last, the latest first. None if it is clear who is playing: an option
/// says so, or nobody but the login's user has played.
std::vector<std::string> players_to_ask_about(const Settings& settings);

} // namespace kosumi::companion
