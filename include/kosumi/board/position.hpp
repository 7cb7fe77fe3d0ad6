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
    Rules rules{};
    /// Newest first, as far back as the colours alternate. The rest is filled with passes.
    std::array<Move, 5> recent_moves{};
    /// How many of those were really played.
    int known_moves = 0;
    /// The stones before the last move, and before the one before it, if those moves are known.
    std::array<ByColor<PointSet>, 2> earlier_stones{};
    /// The moves that superko forbids. Only a Game knows them, so `play` leaves none.
    PointSet repeating_points{};
    /// How much stronger White is than Black, in doublings of the playouts. KataGo's networks play
    /// more ambitiously for the stronger side. Kosumi's own take it as extra komi.
    float white_advantage = 0;

    void play(Move move) {
        earlier_stones[1] = earlier_stones[0];
        for (const Color color : both_colors) earlier_stones[0][color] = board.stones(color);
        board.play(to_move, move);
        to_move = opponent(to_move);
        std::copy_backward(recent_moves.begin(), recent_moves.end() - 1, recent_moves.end());
        recent_moves[0] = move;
        known_moves = std::min(known_moves + 1, static_cast<int>(recent_moves.size()));
        repeating_points = {};
    }

    /// Gives `color` the move, as if the other side had passed where necessary.
    void give_move_to(Color color) {
        if (color != to_move) play(Move::pass());
    }

    /// The komi under which an area count of this board equals the count by the real rules. The two
    /// differ by the stones played, each of which scores a point in an area count.
    double area_komi() const {
        if (rules.counting == Counting::area) return komi;
        double shifted = komi;
        for (const Color color : both_colors) {
            shifted +=
                sign(color) * (board.stones(color).size() + board.prisoners(opponent(color)));
        }
        return shifted;
    }
};

} // namespace kosumi
