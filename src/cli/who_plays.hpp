#pragma once

#include "kosumi/companion/settings.hpp"
#include "prompt.hpp"

namespace kosumi::cli {

/// Sets the player, if a person is at the terminal, no option has named one, and the data folder
/// holds games under any name but the login's.
void ask_who_plays(companion::Settings& settings, Prompt& prompt);

} // namespace kosumi::cli
