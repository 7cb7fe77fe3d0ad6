#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/board/position.hpp"

#include <optional>
#include <type_traits>

namespace kosumi::training {

// The trainer passes a size as a C struct of the columns and the rows.
static_assert(std::is_trivially_copyable_v<BoardSize> && sizeof(BoardSize) == 2 * sizeof(int));

inline constexpr int white_flag = 512;

/// The trainer numbers points row by row, with the pass after the last.
inline int flat_index(Point point, BoardSize size) {
    return point.row() * size.columns() + point.column();
}

/// A stored move is its flat index, plus 512 for White.
inline PlayedMove decode_move(int code, BoardSize size) {
    const int index = code % white_flag;
    const Move move = index == size.area()
                          ? Move::pass()
                          : Point::at(index % size.columns(), index / size.columns());
    return {code >= white_flag ? Color::white : Color::black, move};
}

inline std::int16_t encode_move(Color color, Move move, BoardSize size) {
    const int index = move.is_pass() ? size.area() : flat_index(move.point(), size);
    return static_cast<std::int16_t>(index + (color == Color::white ? white_flag : 0));
}

inline Position decode_position(BoardSize size, const std::int16_t* moves, int move_count,
                                int white_to_move, float komi) {
    Position position{.board = Board{size}, .komi = komi};
    for (const std::int16_t code : std::span{moves, static_cast<std::size_t>(move_count)}) {
        const auto [color, move] = decode_move(code, size);
        position.give_move_to(color);
        position.play(move);
    }
    position.give_move_to(white_to_move != 0 ? Color::white : Color::black);
    return position;
}

/// Nothing if the rules refuse one of the moves.
inline std::optional<Game> decode_game(BoardSize size, const std::int16_t* moves, int move_count,
                                       float komi) {
    Game game{Setup{.size = size}, Rules{}, komi};
    for (const std::int16_t code : std::span{moves, static_cast<std::size_t>(move_count)}) {
        const auto [color, move] = decode_move(code, size);
        if (game.replay(color, move) != MoveResult::ok) return std::nullopt;
    }
    return game;
}

} // namespace kosumi::training
