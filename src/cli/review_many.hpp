#pragma once

#include "options.hpp"

/// `kosumi review` over several files, folders or collections.
namespace kosumi::cli {

/// Throws an InputError if `--game` cannot pick among what the words name, or the only file cannot
/// be read.
bool names_many_games(const std::vector<std::string>& words, bool picks_game,
                      const records::Settings& settings);

/// Returns the exit status.
int review_many_games(const Options& options, std::optional<int> examples);

} // namespace kosumi::cli
