#include "kosumi/board/diagram.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"

#include <fmt/format.h>

namespace kosumi {

char plain_symbol(const Board& board, Point point) {
    if (board.has_stone(point)) return board.color_at(point) == Color::black ? 'X' : 'O';
    return star_points(board.size()).contains(point) ? '+' : '.';
}

std::vector<std::string>
draw_board(const Game& game, const std::function<std::string(Point)>& symbol,
           const std::function<std::string(const std::string&)>& decorate) {
    const Move last = game.moves().empty() ? Move::pass() : game.moves().back().move;
    std::string letters = "   ";
    for (int column = 0; column < game.size().columns(); ++column)
        letters += {' ', column_letter(column)};

    std::vector<std::string> lines{letters};
    for (int row = game.size().rows() - 1; row >= 0; --row) {
        std::string points;
        char gap = ' ';
        for (int column = 0; column < game.size().columns(); ++column) {
            const bool is_last = last == Point::at(column, row);
            points += is_last ? '(' : gap;
            points += symbol(Point::at(column, row));
            gap = is_last ? ')' : ' ';
        }
        points += gap;
        lines.push_back(
            fmt::format("{0:2} {1} {0}", row + 1, decorate ? decorate(points) : points));
    }
    lines.push_back(letters);
    return lines;
}

} // namespace kosumi
