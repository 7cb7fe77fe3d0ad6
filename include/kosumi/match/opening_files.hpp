#pragma once

#include "kosumi/board/game.hpp"

#include <filesystem>
#include <optional>

namespace kosumi::match {

/// The start of a game, without its rules and komi.
struct Opening {
    Setup setup{};
    std::vector<PlayedMove> moves{};

    /// With the rules and komi of `terms`. Throws an InputError if these rules forbid a move.
    Game to_game(const Game& terms) const;
};

/// The main line of every game in a file, or in a folder's SGF files in the order of their names.
/// Throws an InputError unless all are unfinished games under `rules`, on boards of one size, which
/// is `size` if that is given.
std::vector<Opening> read_openings(const std::filesystem::path& path, const Rules& rules,
                                   std::optional<BoardSize> size);

/// Tells one list of openings from another, wherever its files are and however they are written.
std::string fingerprint(const std::vector<Opening>& openings);

} // namespace kosumi::match
