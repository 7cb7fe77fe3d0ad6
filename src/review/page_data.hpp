#pragma once

#include "kosumi/review/reviewed_game.hpp"

/// The numbers that the page's script reads. A point is a cell: its place row by row from the top
/// left, or -1 for a pass.
namespace kosumi::review {

std::string cells_json(std::span<const Move> moves, BoardSize size);
/// The start, the rules and the moves.
std::string record_json(const Game& game);
/// The same, with the lead and the choices in each position.
std::string game_json(const ReviewedGame& subject, const Review& review);
/// A word for each position, in which a letter holds the owners of two cells.
std::string territories_text(const Review& review, BoardSize size);

} // namespace kosumi::review
