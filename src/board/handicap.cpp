#include "kosumi/board/handicap.hpp"

namespace kosumi {
namespace {

/// The three lines along one side on which the star points lie.
struct StarLines {
    explicit StarLines(int side)
        : low{side >= 13 ? 3 : 2}, middle{side / 2}, high{side - 1 - low} {}

    int low;
    int middle;
    int high;
};

} // namespace

int max_fixed_handicap(BoardSize size) {
    if (size.shorter_side() < 7) return 0;
    const bool has_centre = size.area() % 2 == 1;
    return size.shorter_side() > 7 && has_centre ? 9 : 4;
}

PointSet fixed_handicap(BoardSize size, int count) {
    const StarLines x{size.columns()};
    const StarLines y{size.rows()};
    const std::array outer{Point::at(x.low, y.low),    Point::at(x.high, y.high),
                           Point::at(x.low, y.high),   Point::at(x.high, y.low),
                           Point::at(x.low, y.middle), Point::at(x.high, y.middle),
                           Point::at(x.middle, y.low), Point::at(x.middle, y.high)};
    PointSet stones;
    if (count >= 5 && count % 2 == 1) stones.insert(Point::at(x.middle, y.middle));
    for (std::size_t i = 0; stones.size() < count; ++i) stones.insert(outer.at(i));
    return stones;
}

PointSet spread_handicap(BoardSize size, int count) {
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

PointSet star_points(BoardSize size) {
    return fixed_handicap(size,
                          std::min(max_fixed_handicap(size), size.shorter_side() < 15 ? 5 : 9));
}

Setup handicap_setup(BoardSize size, const PointSet& stones) {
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
