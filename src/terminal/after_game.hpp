#pragma once

#include "kosumi/companion/seated_game.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Names the person's costliest move, and offers the review and practice until the person says
/// whether to play another game. Returns that answer.
bool offer_lessons(companion::SeatedGame& seated, const companion::Settings& settings,
                   play::Networks& networks, Prompt& prompt);

} // namespace kosumi::terminal
