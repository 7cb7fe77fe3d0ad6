#pragma once

#include "kosumi/board/board.hpp"
#include "kosumi/board/rules.hpp"

namespace kosumi {

/// All that an evaluation depends on.
struct Position {
    Board board;
    Color to_move = Color::black;
    /// White's extra points, handicap compensation included.
    double komi = 0;
    Counting counting = Counting::area;
    /// Newest first, with passes where there was no move.
    std::array<Move, 3> recent_moves{};

    void play(Move move) {
        board.play(to_move, move);
        to_move = opponent(to_move);
        recent_moves = {move, recent_moves[0], recent_moves[1]};
    }

    /// Gives `color` the move, as if the other side had passed where necessary.
    void give_move_to(Color color) {
        if (color != to_move) play(Move::pass());
    }

    /// The komi under which an area count of this board equals the count by the real rules. The two
    /// differ by the stones played, each of which scores a point in an area count.
    double area_komi() const {
        if (counting == Counting::area) return komi;
        double shifted = komi;
        for (const Color color : both_colors) {
            shifted +=
                sign(color) * (board.stones(color).size() + board.prisoners(opponent(color)));
        }
        return shifted;
    }
};

} // namespace kosumi
