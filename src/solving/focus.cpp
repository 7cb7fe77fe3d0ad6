#include "focus.hpp"

#include "frame.hpp"
#include "kosumi/solving/groups.hpp"
#include "kosumi/solving/nearness.hpp"

namespace kosumi::solving {

Focus focus_on(const Board& board, const PointSet& points) {
    PointSet stones = board.stones();
    if (!points.empty()) {
        constexpr int radius = 3;
        PointSet centre = points;
        for (const Point stone : points& board.stones()) centre |= group_at(board, stone);
        const PointSet near =
            within_square(board, centre, centre.intersects(stones) ? radius - 1 : radius);
        stones = board.stones(Color::black).reachable_from(near) |
                 board.stones(Color::white).reachable_from(near);
        return {stones, near, is_diagram(board, stones)};
    }
    const PointSet close = within_square(board, stones, 1);
    return {stones,
            within_steps(board, close, 1) | (within_square(board, close, 1) & low_points(board)),
            true};
}

} // namespace kosumi::solving
