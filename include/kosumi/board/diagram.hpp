#pragma once

#include "kosumi/board/game.hpp"

#include <functional>
#include <string>

namespace kosumi {

/// X for Black, O for White, + for a star point, and otherwise a dot.
char plain_symbol(const Board& board, Point point);

/// The board as lines of text with coordinates, and brackets around the last move.
/// `symbol` gives one column of text for a point; `decorate` may wrap each row between the numbers.
std::vector<std::string>
draw_board(const Game& game, const std::function<std::string(Point)>& symbol,
           const std::function<std::string(const std::string&)>& decorate = {});

} // namespace kosumi
