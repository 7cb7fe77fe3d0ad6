#pragma once

#include "kosumi/board/game.hpp"

#include <string>

/// A saved game is named DATE-TIME-OPENING-OWNER+RANDOM.sgf, so that the few files worth reading
/// can be picked from a large folder by name. A name is only ever a hint: files may be renamed.
namespace kosumi::records {

std::string new_file_name(const Game& game, std::int64_t started, std::string_view player);

/// Whether the name has the form above. Such names sort by the date on which the games began.
bool is_regular_name(std::string_view name);

/// For a game with a move.
std::string opening_tag(const Game& game);
/// Without a size, the beginning that the tags for all sizes share.
std::string owner_tag(std::string_view player, std::optional<BoardSize> size);

// These take a regular name.
bool has_opening_tag(std::string_view name, std::string_view tag);
bool has_owner_tag(std::string_view name, std::string_view tag);

} // namespace kosumi::records
