#include "seki.hpp"

#include "layout.hpp"

namespace kosumi::scoring {
namespace {

/// Whether a stone here would join its own side and put no stone of either side in atari.
bool is_quiet_fill(const Board& board, Color color, Point point) {
    bool touches_friend = false;
    for (const Point neighbor : point.neighbors()) {
        touches_friend = touches_friend || board.has(color, neighbor);
        if (board.has(opponent(color), neighbor) && board.liberty_count(neighbor) <= 2)
            return false;
    }
    return touches_friend && board.liberties_after(color, point) >= 2;
}

/// Fills neutral points for as long as that puts nobody in atari. Returns those that are left.
PointSet fill_neutral_points(Board& board, PointSet neutral, const PointSet& safe_stones) {
    const auto fill_one = [&](const auto& accepts) {
        for (const Point point : neutral) {
            for (const Color color : both_colors) {
                if (!is_quiet_fill(board, color, point) || !accepts(color, point)) continue;
                board.play(color, point);
                neutral.erase(point);
                return true;
            }
        }
        return false;
    };
    // Outside liberties go first, as they would in a game; shared ones must be left for last.
    const auto is_from_outside = [&](Color color, Point point) {
        return board.stones(color)
            .reachable_from(PointSet{point}.dilated())
            .intersects(safe_stones);
    };
    while (fill_one(is_from_outside) || fill_one([](Color, Point) { return true; })) {
    }
    return neutral;
}

/// The groups that have two eyes, or a space that may be big enough for them.
PointSet stones_with_eye_space(const Layout& layout) {
    PointSet safe;
    for (const Color color : both_colors) {
        for (PointSet rest = layout.living[color]; !rest.empty();) {
            const PointSet group = layout.group_of(color, PointSet{rest.first()});
            if (layout.eyes_of(color, group) != Eyes::one_at_most) safe |= group;
            rest -= group;
        }
    }
    return safe;
}

/// The neutral ground that is wide enough to be an open border, and not just liberties.
PointSet open_ground(const Layout& layout) {
    const PointSet by_stones =
        (layout.living[Color::black] | layout.living[Color::white]).dilated();
    PointSet open;
    layout.neutral.for_each_component([&](const PointSet& ground) {
        if ((ground - by_stones).size() >= 2) open |= ground;
    });
    return open;
}

} // namespace

PointSet find_seki(const Board& board, const PointSet& dead) {
    const Layout before{board, dead};
    Board filled{board.size()};
    for (const Color color : both_colors) {
        for (const Point stone : before.living[color]) filled.play(color, stone);
    }
    const PointSet safe_before = stones_with_eye_space(before);
    const PointSet shared = fill_neutral_points(filled, before.neutral, safe_before);

    const Layout after{filled, {}};
    const PointSet eyeless = filled.stones() - stones_with_eye_space(after);
    // Filling open ground with one stone after another throws away the eyes that could be made
    // there.
    const PointSet by_open_ground = open_ground(before).dilated();
    PointSet seki;
    shared.for_each_component([&](const PointSet& liberties) {
        const PointSet sharers = liberties.dilated() & eyeless;
        for (const Color color : both_colors) {
            if (!sharers.intersects(filled.stones(color))) return;
        }
        const PointSet groups =
            after.group_of(Color::black, sharers) | after.group_of(Color::white, sharers);
        if (!groups.intersects(by_open_ground)) seki |= groups;
    });
    return seki & (board.stones() - dead);
}

} // namespace kosumi::scoring
