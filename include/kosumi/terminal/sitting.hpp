#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/review/reviewed_game.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

// In these three, `playouts` is the number that the user has asked for, as for a review.

/// Reviews the moves of `color`, and files the mistakes as problems.
void learn_from(const review::ReviewedGame& subject, Color color,
                const companion::Settings& settings, play::Networks& networks,
                std::optional<int> playouts);
/// Does that for the latest saved games that have no review, until enough problems are due for one
/// sitting. A game that cannot be loaded is named and left out.
void learn_from_saved_games(const companion::Settings& settings, play::Networks& networks,
                            std::optional<int> playouts);

/// Sets the player's problems that are due, up to ten, and says what is left. Returns whether there
/// were any.
bool practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt,
              std::optional<int> playouts = {});

/// Sets problems that Kosumi makes, until the person quits. Without a rank, it goes on from the
/// player's earlier results.
void practise_drills(const companion::Settings& settings, const nn::Evaluator& evaluator,
                     Prompt& prompt, std::optional<double> rank);

} // namespace kosumi::terminal
