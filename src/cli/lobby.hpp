#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/cli/options.hpp"
#include "prompt.hpp"

namespace kosumi::cli {

/// Plays games until the person has had enough. The first one starts from `position`, if given.
void play_games(const Options& options, const Game* position, Prompt& prompt);

} // namespace kosumi::cli
