#pragma once

#include "kosumi/board/board.hpp"
#include "kosumi/board/symmetry.hpp"

#include <set>
#include <vector>

/// Generates enclosed eye spaces, for comparing exact reading with a naive search.
namespace kosumi::test {

enum class Place { corner, side, centre };

/// Columns and rows from zero, in ascending order.
using Shape = std::vector<std::pair<int, int>>;

inline Shape normalised(Shape shape) {
    int left = max_board_size;
    int bottom = max_board_size;
    for (const auto& [column, row] : shape) {
        left = std::min(left, column);
        bottom = std::min(bottom, row);
    }
    for (auto& [column, row] : shape) {
        column -= left;
        row -= bottom;
    }
    std::sort(shape.begin(), shape.end());
    return shape;
}

/// Every connected shape of up to `most_points`, in every orientation.
inline std::set<Shape> all_shapes(std::size_t most_points) {
    std::set<Shape> shapes{{{0, 0}}};
    for (std::size_t size = 1; size < most_points; ++size) {
        for (const Shape& shape : std::set<Shape>{shapes}) {
            if (shape.size() != size) continue;
            for (const auto& [column, row] : shape) {
                for (const auto& point : Shape{{column - 1, row},
                                               {column + 1, row},
                                               {column, row - 1},
                                               {column, row + 1}}) {
                    if (std::find(shape.begin(), shape.end(), point) != shape.end()) continue;
                    Shape grown = shape;
                    grown.push_back(point);
                    shapes.insert(normalised(grown));
                }
            }
        }
    }
    return shapes;
}

/// False for all but one of the orientations that make the same position at this place.
inline bool is_first_orientation(const Shape& shape, Place place) {
    for (int turn = 1; turn < Symmetry::count; ++turn) {
        constexpr int mirror = 1;
        constexpr int transposition = 4;
        if (place != Place::centre && turn != (place == Place::side ? mirror : transposition))
            continue;
        Shape turned;
        for (const auto& [column, row] : shape) {
            const Point point = Symmetry{turn}.apply(Point::at(column, row), max_board_size);
            turned.emplace_back(point.column(), point.row());
        }
        if (normalised(turned) < shape) return false;
    }
    return true;
}

/// A solid ring of Black's round an eye space, inside a wall of White's.
struct EyeSpace {
    /// The side is the bottom edge, and the corner the lower left.
    EyeSpace(const Shape& shape, Place place, int outside_liberty_count) {
        constexpr int clear_of_edge = 2;
        for (const auto& [column, row] : shape) {
            inside.insert(Point::at(column + (place == Place::corner ? 0 : clear_of_edge),
                                    row + (place == Place::centre ? clear_of_edge : 0)));
        }
        // A space that cuts the corner off has Black's stones all through it.
        const PointSet beyond = PointSet::whole_board(max_board_size) - with_surroundings(inside);
        const PointSet far_corner{Point::at(max_board_size - 1, max_board_size - 1)};
        ring = PointSet::whole_board(max_board_size) - beyond.reachable_from(far_corner) - inside;
        // The last points are at the top right, away from the edges.
        std::vector<Point> next_to_ring;
        for (const Point point : with_surroundings(ring) - ring - inside) {
            if (PointSet{point}.dilated().intersects(ring)) next_to_ring.push_back(point);
        }
        for (int i = 1; i <= outside_liberty_count; ++i) {
            outside_liberties.insert(*(next_to_ring.end() - i));
        }
        wall = with_surroundings(ring | outside_liberties) - ring - inside - outside_liberties;
        for (const Point point : ring) target = point;
    }

    /// Black's stones that the space cuts off from the rest of the ring. They can be captured, so
    /// they are in truth stones inside a larger eye space.
    PointSet cut_off_stones() const { return ring - ring.reachable_from(PointSet{target}); }

    /// Whether the wall leaves a line free on a board of this size, and so has liberties.
    bool fits(int size) const { return wall.is_within(PointSet::whole_board(size - 1)); }

    /// Each digit of `filling` in base three leaves a point of the space empty or gives it a stone.
    /// None if some stone would have no liberty.
    std::optional<Board> board(int filling, int size, Symmetry turn = {},
                               Color defender = Color::black) const {
        ByColor<PointSet> stones;
        stones[defender] = ring;
        stones[opponent(defender)] = wall;
        for (const Point point : inside) {
            if (filling % 3 != 0)
                stones[filling % 3 == 1 ? defender : opponent(defender)].insert(point);
            filling /= 3;
        }
        Board board{size};
        for (const Color color : both_colors) {
            for (const Point stone : stones[color]) board.play(color, turn.apply(stone, size));
        }
        const bool is_whole = board.prisoners(Color::black) + board.prisoners(Color::white) == 0;
        return is_whole ? std::optional{board} : std::nullopt;
    }

    int filling_count() const {
        int count = 1;
        for (int i = 0; i < inside.size(); ++i) count *= 3;
        return count;
    }

    PointSet inside;
    PointSet ring;
    PointSet outside_liberties;
    PointSet wall;
    Point target;

private:
    static PointSet with_surroundings(const PointSet& points) {
        PointSet grown = points.dilated();
        for (const Point point : points) {
            for (const Point diagonal : point.diagonals()) grown.insert(diagonal);
        }
        return grown & PointSet::whole_board(max_board_size);
    }
};

} // namespace kosumi::test
