#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/review/reviewed_game.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Reviews the moves of `color`, and files the mistakes as problems.
void learn_from(const review::ReviewedGame& subject, Color color,
                const companion::Settings& settings, play::Networks& networks);
/// Does that for the latest saved games that have no review, until enough problems are due for one
/// sitting. A game that cannot be loaded is named and left out.
void learn_from_saved_games(const companion::Settings& settings, play::Networks& networks);

/// Sets the player's problems that are due, up to ten, and says what is left.
void practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt);

} // namespace kosumi::terminal
