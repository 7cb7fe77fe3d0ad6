#include "layout.hpp"

#include "kosumi/board/eyes.hpp"
#include "kosumi/board/regions.hpp"

namespace kosumi::scoring {

Layout::Layout(const Board& board, const PointSet& dead, const PointSet& fence)
    : points{board.points()} {
    for (const Color color : both_colors) living[color] = board.stones(color) - dead;
    const PointSet vacant = board.empty_points() | dead;
    territory = surrounded_points(vacant - fence, living);
    neutral = vacant - territory[Color::black] - territory[Color::white];
}

PointSet Layout::group_of(Color color, const PointSet& stones) const {
    return (living[color] | territory[color]).reachable_from(stones) & living[color];
}

Eyes Layout::eyes_of(Color color, const PointSet& group) const {
    const auto is_false = [&](Point point) {
        // Stones that are joined in some other way need not connect here.
        return is_false_eye(point, living[opponent(color)], points) &&
               !group.connects(PointSet{point}.dilated() & group);
    };
    // Any space of seven points makes two eyes. From three up, it depends on the shape.
    constexpr int smallest_safe_space = 7;
    int eyes = 0;
    int largest = 0;
    territory[color].reachable_from(group.dilated()).for_each_component([&](const PointSet& space) {
        int room = 0;
        for (const Point point : space) room += is_false(point) ? 0 : 1;
        eyes += room > 0 ? 1 : 0;
        largest = std::max(largest, room);
    });
    if (eyes >= 2 || largest >= smallest_safe_space) return Eyes::two;
    return largest >= 3 ? Eyes::depends_on_shape : Eyes::one_at_most;
}

} // namespace kosumi::scoring
