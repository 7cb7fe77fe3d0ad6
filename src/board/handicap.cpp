#include "kosumi/board/handicap.hpp"

namespace kosumi {

int max_fixed_handicap(int size) {
    if (size < 7) return 0;
    return size == 7 || size % 2 == 0 ? 4 : 9;
}

PointSet fixed_handicap(int size, int count) {
    const int low = size >= 13 ? 3 : 2;
    const int high = size - 1 - low;
    const int middle = size / 2;
    const std::array outer{Point::at(low, low),    Point::at(high, high),  Point::at(low, high),
                           Point::at(high, low),   Point::at(low, middle), Point::at(high, middle),
                           Point::at(middle, low), Point::at(middle, high)};
    PointSet stones;
    if (count >= 5 && count % 2 == 1) stones.insert(Point::at(middle, middle));
    for (std::size_t i = 0; stones.size() < count; ++i) stones.insert(outer.at(i));
    return stones;
}

PointSet spread_handicap(int size, int count) {
    PointSet stones = fixed_handicap(size, std::min(count, max_fixed_handicap(size)));
    const Board board{size};
    const auto openness = [&](Point point) {
        int nearest = 2 * board.line(point) * board.line(point);
        for (const Point stone : stones) {
            const int across = stone.column() - point.column();
            const int along = stone.row() - point.row();
            nearest = std::min(nearest, across * across + along * along);
        }
        return nearest;
    };
    for (int placed = stones.size(); placed < count; ++placed) {
        Point best;
        int best_openness = 0;
        for (const Point point : board.points() - stones) {
            if (const int value = openness(point); value > best_openness) {
                best = point;
                best_openness = value;
            }
        }
        stones.insert(best);
    }
    return stones;
}

PointSet star_points(int size) {
    return fixed_handicap(size, std::min(max_fixed_handicap(size), size < 15 ? 5 : 9));
}

Setup handicap_setup(int size, const PointSet& stones) {
    Setup setup{.size = size, .first_player = Color::white, .handicap = stones.size()};
    setup.stones[Color::black] = stones;
    return setup;
}

int effective_handicap(const Game& game) {
    return effective_handicap(game.setup().stones, game.moves());
}

int effective_handicap(const ByColor<PointSet>& setup, const std::vector<PlayedMove>& moves) {
    const int stones =
        setup[Color::black].size() - setup[Color::white].size() + opening_black_stones(moves);
    return stones >= 2 ? stones : 0;
}

} // namespace kosumi
