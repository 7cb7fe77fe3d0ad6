#pragma once

#include "kosumi/board/game.hpp"

#include <string>

namespace kosumi::explain {

/// How Go is played, under this game's rules. It fits a screen of 24 lines and 80 columns, with
/// room for a prompt. In its diagrams X is Black and O is White.
std::string rules_text(const Game& game);

/// If the side to move may not play `move`, throws an InputError that explains the rule to a
/// beginner.
void require_legal(const Game& game, Move move);

} // namespace kosumi::explain
