#include "kosumi/board/notation.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>

namespace kosumi {
namespace {

constexpr std::string_view column_letters = "ABCDEFGHJKLMNOPQRST";

template <typename Moves> std::string join_moves(const Moves& moves, std::string_view separator) {
    std::string text;
    for (const Move move : moves) {
        if (!text.empty()) text += separator;
        text += to_string(move);
    }
    return text;
}

} // namespace

std::optional<Color> parse_color(std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "b" || word == "black") return Color::black;
    if (word == "w" || word == "white") return Color::white;
    return std::nullopt;
}

std::optional<Move> parse_move(std::string_view text, BoardSize size) {
    const std::string word = lower_case(text);
    if (word == "pass") return Move::pass();
    if (word.empty()) return std::nullopt;
    const std::size_t column =
        lower_case(column_letters.substr(0, size.columns())).find(word.front());
    const std::optional<std::int64_t> row = parse_integer(text.substr(1));
    if (column == std::string::npos || !row || *row < 1 || *row > size.rows()) return std::nullopt;
    return Point::at(static_cast<int>(column), static_cast<int>(*row) - 1);
}

std::optional<BoardSize> parse_board_size(std::string_view text) {
    std::string_view columns = text;
    std::string_view rows = text;
    for (const std::string_view separator : {"x", "X", "×", ":"}) {
        if (const std::size_t at = text.find(separator); at != std::string_view::npos) {
            columns = text.substr(0, at);
            rows = text.substr(at + separator.size());
        }
    }
    const auto side = [](std::string_view digits) {
        const std::int64_t number = parse_integer(trim(digits)).value_or(0);
        return static_cast<int>(std::clamp<std::int64_t>(number, 0, max_board_size + 1));
    };
    const BoardSize size{side(columns), side(rows)};
    return size.is_supported() ? std::optional{size} : std::nullopt;
}

BoardSize board_size_from(std::string_view what, std::string_view text) {
    if (const std::optional<BoardSize> size = parse_board_size(text)) return *size;
    throw InputError{"{} must be a whole number from {} to {}, or two as in 9x13, not {}", what,
                     min_board_size, max_board_size, excerpt(text)};
}

std::string to_string(BoardSize size) {
    return fmt::format("{}x{}", size.columns(), size.rows());
}

std::string short_text(BoardSize size, char separator) {
    if (size.is_square()) return std::to_string(size.columns());
    return fmt::format("{}{}{}", size.columns(), separator, size.rows());
}

std::string_view color_name(Color color) {
    return color == Color::black ? "Black" : "White";
}

char color_letter(Color color) {
    return color_name(color).front();
}

char column_letter(int column) {
    return column_letters[column];
}

std::string to_string(Move move) {
    if (move.is_pass()) return "pass";
    return column_letter(move.point().column()) + std::to_string(move.point().row() + 1);
}

std::string to_string(std::span<const Move> moves) {
    return join_moves(moves, " ");
}

std::string to_string(const PointSet& points, std::string_view separator) {
    return join_moves(points, separator);
}

std::vector<Move> points_in_reading_order(BoardSize size) {
    std::vector<Move> points;
    for (int row = size.rows() - 1; row >= 0; --row) {
        for (int column = 0; column < size.columns(); ++column)
            points.emplace_back(Point::at(column, row));
    }
    return points;
}

std::string result_text(double black_margin) {
    if (black_margin == 0) return "0";
    return (black_margin > 0 ? "B+" : "W+") + format_number(std::abs(black_margin));
}

std::string_view why_refused(MoveResult result) {
    switch (result) {
    case MoveResult::ok: break;
    case MoveResult::occupied: return "illegal move: occupied";
    case MoveResult::suicide: return "illegal move: no liberties there";
    case MoveResult::ko: return "illegal move: ko, play elsewhere first";
    case MoveResult::superko: return "illegal move: it repeats an earlier position (superko)";
    case MoveResult::game_too_long: return "illegal move: a game has at most 10000 moves";
    }
    return {};
}

} // namespace kosumi
