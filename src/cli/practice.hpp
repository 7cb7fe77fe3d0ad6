#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/play/networks.hpp"
#include "prompt.hpp"

namespace kosumi::cli {

/// Sets the player's problems that are due, up to ten, and says what is left.
void practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt);

} // namespace kosumi::cli
