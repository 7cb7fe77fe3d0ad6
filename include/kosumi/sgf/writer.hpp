#pragma once

#include "kosumi/board/game.hpp"

#include <string>

namespace kosumi::sgf {

/// Names, and values as plain UTF-8. A property with an empty value is left out.
using Properties = std::vector<std::pair<std::string, std::string>>;

/// Such as "dp". Empty for a pass.
std::string point_letters(Move move, BoardSize size);

/// The game with its size, komi, rules and setup, and these further root properties.
std::string write_game(const Game& game, const Properties& properties = {});

/// Replaces or removes root properties in a file's text, and keeps every other byte: comments and
/// variations that an editor added stay. Throws an InputError if the text is not SGF.
std::string with_root_properties(std::string_view text, const Properties& properties);

} // namespace kosumi::sgf
