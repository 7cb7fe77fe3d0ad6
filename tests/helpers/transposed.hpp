#pragma once

#include "helpers/helpers.hpp"

/// Mirroring a board in the diagonal through A1 swaps its columns and rows, and changes nothing
/// that matters in Go. So whatever mixes up the two gives different answers before and after.
namespace kosumi::test {

inline Move transposed(Move move) {
    return move.is_pass() ? move : Point::at(move.point().row(), move.point().column());
}

inline PointSet transposed(const PointSet& points) {
    PointSet image;
    for (const Point point : points) image.insert(transposed(point).point());
    return image;
}

/// For a game without setup stones.
inline Game transposed(const Game& game) {
    Game image{Setup{.size = game.size().transposed()}, game.rules(), game.komi()};
    for (const auto& [color, move] : game.moves())
        BOOST_REQUIRE(image.play(color, transposed(move)) == MoveResult::ok);
    return image;
}

inline BoardSize random_oblong(int longest_side, Random& random) {
    while (true) {
        const BoardSize size{2 + random.below(longest_side - 1),
                             2 + random.below(longest_side - 1)};
        if (!size.is_square()) return size;
    }
}

} // namespace kosumi::test
