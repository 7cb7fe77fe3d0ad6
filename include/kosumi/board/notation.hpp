#pragma once

#include "kosumi/board/point_set.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Colours, moves, board sizes and results as players and GTP write them.
namespace kosumi {

/// b, w, black or white, in any letter case.
std::optional<Color> parse_color(std::string_view text);
/// "D4" or "pass", in any letter case. None for a point off the board.
std::optional<Move> parse_move(std::string_view text, BoardSize size);

/// "19", or columns and rows as in "9x13" or "9:13". None for a size that Kosumi cannot play on.
std::optional<BoardSize> parse_board_size(std::string_view text);
/// The same, but throws an InputError that names `what` and what it accepts.
BoardSize board_size_from(std::string_view what, std::string_view text);

/// "19x19" or "9x13".
std::string to_string(BoardSize size);
/// One number for a square board, and otherwise columns and rows with `separator` between them.
std::string short_text(BoardSize size, char separator = 'x');
/// "Black" or "White".
std::string_view color_name(Color color);
char color_letter(Color color);
char column_letter(int column);
/// "D4" or "pass".
std::string to_string(Move move);
std::string to_string(std::span<const Move> moves);
std::string to_string(const PointSet& points, std::string_view separator = " ");
/// Row by row from the top left, as both analysis protocols list the points.
std::vector<Move> points_in_reading_order(BoardSize size);
/// "B+3.5", "W+12" or "0".
std::string result_text(double black_margin);
/// SGF's word for a game that ended without a result.
inline constexpr std::string_view no_result = "Void";
std::string_view why_refused(MoveResult result);

} // namespace kosumi
