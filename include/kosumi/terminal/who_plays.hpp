#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Sets the player, if a person is at the terminal, no option has named one, and the data folder
/// holds games under any name but the login's.
void ask_who_plays(companion::Settings& settings, Prompt& prompt);

} // namespace kosumi::terminal
