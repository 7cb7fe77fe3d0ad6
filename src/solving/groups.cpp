#include "kosumi/solving/groups.hpp"

#include "kosumi/board/regions.hpp"
#include "kosumi/solving/nearness.hpp"

namespace kosumi::solving {
namespace {

/// Beyond this, reading is hardly ever finished in time.
constexpr int most_empty_points_to_read = 30;
/// A bigger patch of empty points is no longer part of a group's eye space.
constexpr int largest_pocket = 12;

/// The wide empty parts of the board. They stop short of the low lines under a wall, where a gap
/// leads only into the eye space behind it.
PointSet open_ground(const Board& board) {
    PointSet clear;
    (board.points() - within_square(board, board.stones(), 1))
        .for_each_component([&](const PointSet& patch) {
            if (patch.size() >= largest_pocket) clear |= patch;
        });
    const PointSet far = clear - within_steps(board, board.stones(), 3);
    return within_square(board, (clear - low_points(board)).reachable_from(far) | far, 1);
}

/// The chains that have a liberty on open ground, or cannot be captured.
PointSet outer_stones(const Board& board, const PointSet& open) {
    PointSet outer;
    for (const Color color : both_colors) {
        outer |= board.stones(color).reachable_from(open.dilated() | pass_alive_area(board, color));
    }
    return outer;
}

PointSet group_among(const Board& board, Point stone, const PointSet& friends) {
    const PointSet links = friends.dilated() & board.empty_points();
    PointSet group = board.chain(stone);
    for (PointSet before; group != before;) {
        before = group;
        group |= friends.reachable_from((group.dilated() & links).dilated());
    }
    return group;
}

} // namespace

PointSet group_at(const Board& board, Point stone) {
    const PointSet outer = outer_stones(board, open_ground(board));
    const PointSet& friends = board.stones(board.color_at(stone));
    return group_among(board, stone, outer.contains(stone) ? friends : friends - outer);
}

std::vector<PointSet> shut_in_groups(const Board& board) {
    const PointSet inner = board.stones() - outer_stones(board, open_ground(board));
    std::vector<PointSet> groups;
    for (PointSet rest = inner; !rest.empty(); rest -= groups.back()) {
        const Point stone = rest.first();
        groups.push_back(group_among(board, stone, inner & board.stones(board.color_at(stone))));
    }
    return groups;
}

PointSet area_around(const Board& board, const PointSet& group) {
    const Color enemy = opponent(board.color_at(group.first()));
    const PointSet open = open_ground(board);
    const PointSet outer = outer_stones(board, open) - group;
    const PointSet unclaimed = board.points() - outer;
    const PointSet by_wall = (outer & board.stones(enemy)).dilated();
    const PointSet low = low_points(board);

    // Enemy stones are not passed through, or the area would spread behind a thin wall.
    const auto reach = [&](const PointSet& points) {
        return (points - board.stones(enemy)).dilated() & unclaimed;
    };
    PointSet area = reach(group);
    area |= reach(area) - (open - low);
    area |= reach(area - by_wall) & low;
    (unclaimed - area).for_each_component([&](const PointSet& pocket) {
        if (pocket.size() <= largest_pocket && pocket.intersects(reach(area - by_wall)))
            area |= pocket;
    });

    const PointSet core = area;
    board.for_each_chain([&](Point head) {
        const PointSet chain = board.chain(head);
        if (chain.intersects(group) || !chain.dilated().intersects(core)) return;
        const PointSet liberties = board.liberties(head);
        const int outside = (liberties - core).size();
        const bool is_weak = (outside <= 1 && liberties.size() <= 4) ||
                             (liberties.size() <= 3 && chain.dilated().intersects(group));
        if (is_weak || (outside == 0 && !outer.contains(head))) {
            area |= chain | liberties;
        } else {
            area -= chain;
        }
    });
    return area;
}

std::optional<reading::Enclosure> enclose_group(const Board& board, const PointSet& group,
                                                Point target) {
    PointSet area = area_around(board, group);
    // Reaching the edge of the zone counts as an escape, so the enemy needs room to block each way
    // out.
    const PointSet empty = board.empty_points();
    const PointSet room =
        (area - board.stones(opponent(board.color_at(target)))).reachable_from(group);
    area |= (room & empty).dilated() & empty;
    std::optional<reading::Enclosure> enclosure = reading::enclose_within(board, target, area);
    if (!enclosure || (enclosure->zone & board.empty_points()).size() > most_empty_points_to_read) {
        return std::nullopt;
    }
    return enclosure;
}

} // namespace kosumi::solving
