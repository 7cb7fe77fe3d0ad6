#include "board_view.hpp"

#include "kosumi/board/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kosumi::cli {
namespace {

// From the 256-colour palette, which no terminal theme changes.
constexpr std::string_view wood_style = "\x1b[38;5;94;48;5;179m";
constexpr std::string_view no_style = "\x1b[0m";

std::string small_letter(Color color) {
    return color == Color::black ? "x" : "o";
}

/// The shapes differ too, for a terminal with few colours and for a board that is copied as text.
std::string disc(Color color) {
    return color == Color::black ? "●" : "○";
}

} // namespace

std::string BoardView::paint(const std::string& symbol, std::optional<Color> ink,
                             Ground ground) const {
    if (!uses_color_) return symbol;
    constexpr std::array grounds{179, 196, 40};
    const int ink_code = ink == Color::white ? 231 : 16;
    return fmt::format("\x1b[38;5;{};48;5;{}m{}{}", ink_code,
                       grounds.at(static_cast<std::size_t>(ground)), symbol, wood_style);
}

std::string BoardView::stone(Color color) const {
    if (!uses_color_) return color == Color::black ? "X" : "O";
    return paint(disc(color), color) + std::string{no_style};
}

std::string BoardView::ordinary(const Board& board, Point point) const {
    const char symbol = plain_symbol(board, point);
    if (!uses_color_) return {symbol};
    if (board.has_stone(point)) return paint(disc(board.color_at(point)), board.color_at(point));
    return symbol == '.' ? "·" : "+";
}

std::string BoardView::frame(const Game& game,
                             const std::function<std::string(Point)>& symbol) const {
    const auto decorate = [&](const std::string& row) {
        return uses_color_ ? fmt::format("{}{}{}", wood_style, row, no_style) : row;
    };
    return fmt::format("{}\n", fmt::join(draw_board(game, symbol, decorate), "\n"));
}

std::string BoardView::in_play(const Game& game, const companion::Coaching& coaching) const {
    const Board& board = game.board();
    const PointSet in_atari = coaching.stones_in_atari();
    return frame(game, [&](Point point) {
        if (coaching.captures.contains(point)) return paint("*", std::nullopt, Ground::green);
        if (!in_atari.contains(point)) return ordinary(board, point);
        const Color color = board.color_at(point);
        return paint(uses_color_ ? disc(color) : small_letter(color), color, Ground::red);
    });
}

std::string BoardView::counted(const Game& game, const scoring::Status& status,
                               const scoring::Count& count) const {
    const Board& board = game.board();
    const std::string black_point = uses_color_ ? "▪" : "b";
    const std::string white_point = uses_color_ ? "▫" : "w";
    const std::string end_style{uses_color_ ? no_style : ""};
    const std::string diagram = frame(game, [&](Point point) {
        if (status.dead.contains(point)) {
            return paint(small_letter(board.color_at(point)), board.color_at(point));
        }
        if (count.territory[Color::black].contains(point)) return paint(black_point, Color::black);
        if (count.territory[Color::white].contains(point)) return paint(white_point, Color::white);
        return ordinary(board, point);
    });
    return diagram +
           fmt::format("{} is Black's territory and {} is White's; x and o are dead stones.\n",
                       paint(black_point, Color::black) + end_style,
                       paint(white_point, Color::white) + end_style);
}

} // namespace kosumi::cli
