#include "board_view.hpp"

#include "kosumi/board/diagram.hpp"
#include "kosumi/board/notation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kosumi::terminal {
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
    constexpr std::array grounds{179, 196, 40, 45, 16, 231};
    const int ink_code = ink == Color::white ? 231 : 16;
    return fmt::format("\x1b[38;5;{};48;5;{}m{}{}", ink_code,
                       grounds.at(static_cast<std::size_t>(ground)), symbol, wood_style);
}

std::string BoardView::stone(Color color) const {
    if (!uses_color_) return color == Color::black ? "X" : "O";
    return paint(disc(color), color) + std::string{no_style};
}

std::string BoardView::prompt_for(Color color) const {
    return fmt::format("{}{}> ", color_name(color), uses_color_ ? "" : " " + stone(color));
}

std::string BoardView::ordinary(const Board& board, Point point) const {
    const char symbol = plain_symbol(board, point);
    if (!uses_color_) return {symbol};
    if (board.has_stone(point)) return paint(disc(board.color_at(point)), board.color_at(point));
    return symbol == '.' ? "·" : "+";
}

std::string BoardView::numbered(const explain::LineDiagram& diagram, Point point) const {
    for (std::size_t i = 0; i < diagram.moves.size(); ++i) {
        const auto [color, move] = diagram.moves[i];
        if (move != point) continue;
        return paint(std::to_string(i + 1), opponent(color),
                     color == Color::black ? Ground::black : Ground::white);
    }
    return ordinary(diagram.position.board(), point);
}

std::string BoardView::on_wood(const std::string& row) const {
    return uses_color_ ? fmt::format("{}{}{}", wood_style, row, no_style) : row;
}

std::string BoardView::frame(const Game& game,
                             const std::function<std::string(Point)>& symbol) const {
    const auto decorate = [&](const std::string& row) { return on_wood(row); };
    return fmt::format("{}\n", fmt::join(draw_board(game, symbol, decorate), "\n"));
}

std::string BoardView::sketch(const explain::LineDiagram& diagram, const PointSet& marked) const {
    const Board& board = diagram.position.board();
    return frame(diagram.position, [&](Point point) -> std::string {
        if (!marked.contains(point) || !board.has_stone(point)) return numbered(diagram, point);
        const Color color = board.color_at(point);
        if (uses_color_) return paint(disc(color), color, Ground::blue);
        return color == Color::black ? "#" : "@";
    });
}

std::string BoardView::key_to_marks() const {
    return fmt::format("You are Black, {}, and White is {}. Marked stones {}.", stone(Color::black),
                       stone(Color::white),
                       uses_color_ ? "stand on blue" : "are # for Black and @ for White");
}

std::string BoardView::side_by_side(const Panel& left, const Panel& right) const {
    const auto rows_of = [&](const explain::LineDiagram& diagram) {
        std::vector<std::string> rows;
        draw_board(
            diagram.position, [&](Point point) { return numbered(diagram, point); },
            [&](const std::string& row) { return rows.emplace_back(on_wood(row)); });
        return rows;
    };
    const BoardSize size = left.diagram.position.size();
    const std::string gap = size.columns() < max_board_size ? " " : "";
    const std::size_t left_width = 2 * size.columns() + 3 + 2 * gap.size();
    std::string letters;
    for (int column = 0; column < size.columns(); ++column) letters += {' ', column_letter(column)};

    std::string text = fmt::format("{0} {1:<{2}}{3}\n{0}{4:<{2}}{4}\n", gap, left.title, left_width,
                                   right.title, letters);
    const std::vector<std::string> left_rows = rows_of(left.diagram);
    const std::vector<std::string> right_rows = rows_of(right.diagram);
    for (int row = 0; row < size.rows(); ++row) {
        text += fmt::format("{0}{1}{0}{2:2}{0}{3}\n", gap, left_rows[row], size.rows() - row,
                            right_rows[row]);
    }
    return text;
}

std::string BoardView::in_play(const Game& game, const explain::Coaching& coaching,
                               Move hint) const {
    const Board& board = game.board();
    const PointSet in_atari = coaching.stones_in_atari();
    return frame(game, [&](Point point) {
        if (hint == point) return paint("!", std::nullopt, Ground::blue);
        if (coaching.captures.contains(point)) return paint("*", std::nullopt, Ground::green);
        if (!in_atari.contains(point)) return ordinary(board, point);
        const Color color = board.color_at(point);
        return paint(uses_color_ ? disc(color) : small_letter(color), color, Ground::red);
    });
}

std::string BoardView::owned(const Game& game, const ByColor<PointSet>& territory,
                             const PointSet& dead) const {
    const Board& board = game.board();
    const std::string black_point = uses_color_ ? "▪" : "b";
    const std::string white_point = uses_color_ ? "▫" : "w";
    const std::string end_style{uses_color_ ? no_style : ""};
    const std::string diagram = frame(game, [&](Point point) {
        if (dead.contains(point)) {
            return paint(small_letter(board.color_at(point)), board.color_at(point));
        }
        if (territory[Color::black].contains(point)) return paint(black_point, Color::black);
        if (territory[Color::white].contains(point)) return paint(white_point, Color::white);
        return ordinary(board, point);
    });
    return diagram +
           fmt::format("{} is Black's territory and {} is White's; x and o are dead stones.\n",
                       paint(black_point, Color::black) + end_style,
                       paint(white_point, Color::white) + end_style);
}

} // namespace kosumi::terminal
