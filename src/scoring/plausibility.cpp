#include "plausibility.hpp"

#include "kosumi/board/nearest_points.hpp"
#include "layout.hpp"
#include "seki.hpp"

namespace kosumi::scoring {
namespace {

/// For each stone, and for each group, that is called alive with neither two eyes nor a seki.
constexpr double eyeless_stone_cost = 1;
constexpr double eyeless_group_cost = 2;
/// For each doubted stone that turns out to belong to a group with two eyes.
constexpr double safe_stone_bonus = 0.4;
/// For each stone that is called dead but does not lie in enemy territory.
constexpr double stray_dead_stone_cost = 1;
/// For each neutral point that does not lie between a black and a white stone.
constexpr double open_point_cost = 0.3;
/// Where borders are open, groups may not have made their eyes yet.
constexpr double unfinished_weight = 0.4;
/// The network's opinion of an empty point mostly repeats that of the stones around it.
constexpr double vacant_weight = 0.5;
/// For each point on which a group that is called dead could still make eyes. Players do not give
/// up such a group, nor do they leave it to chance if they mean to kill it.
constexpr double unused_room_cost = 1.5;

/// How far this division of the board is from the network's.
double disagreement(const Board& board, const Layout& layout, const ByPoint<float>& ownership) {
    double agreement = 0;
    for (const Color color : both_colors) {
        for (const Point point : layout.living[color] | layout.territory[color]) {
            const double weight = board.has_stone(point) ? 1 : vacant_weight;
            agreement += weight * sign(color) * ownership[point];
        }
    }
    return -agreement / 2;
}

/// Counts against living groups that lack eyes, and for doubted ones that turn out to have them.
double cost_of_groups(const Board& board, const PointSet& dead, const Layout& layout,
                      const Evidence& evidence) {
    double cost = 0;
    std::optional<PointSet> seki;
    const auto is_in_seki = [&](const PointSet& group) {
        if (group.intersects(evidence.eyeless_survivors)) return true;
        if (!seki) seki = find_seki(board, dead);
        return group.intersects(*seki);
    };
    for (const Color color : both_colors) {
        // Stones that could still connect over neutral points share their eyes.
        (board.points() - layout.living[opponent(color)])
            .for_each_component([&](const PointSet& room) {
                const PointSet group = room & layout.living[color];
                if (group.empty()) return;
                const Eyes eyes = layout.eyes_of(color, group);
                if (eyes == Eyes::one_at_most && !is_in_seki(group)) {
                    cost += eyeless_group_cost + eyeless_stone_cost * group.size();
                }
                if (eyes != Eyes::two) return;
                for (const Point stone : group) {
                    const double doubt = 1 - std::max(0.0F, static_cast<float>(sign(color)) *
                                                                evidence.ownership[stone]);
                    cost -= safe_stone_bonus * doubt;
                }
            });
    }
    return cost;
}

/// The ground on which dead groups could still make eyes. It counts only for a group that is more
/// than a failed invasion: one with several stones to which the network gives a chance.
int unused_room(const Board& board, const PointSet& dead, const Evidence& evidence) {
    constexpr int fewest_stones = 3;
    constexpr int least_room = 5;
    constexpr int ample_room = 12;
    constexpr float hopeless = -0.75F;
    const PointSet living = board.stones() - dead;
    int total = 0;
    for (const Color color : both_colors) {
        const PointSet lost = dead & board.stones(color);
        PointSet hopeful;
        for (const Point stone : lost) {
            if (static_cast<float>(sign(color)) * evidence.ownership[stone] > hopeless)
                hopeful.insert(stone);
        }
        if (hopeful.size() < fewest_stones) continue;
        (with_nearest_points(lost, living, board.empty_points()) - (living.dilated() - lost))
            .for_each_component([&](const PointSet& group) {
                const int room = (group - lost).size();
                if ((group & hopeful).size() >= fewest_stones && room >= least_room)
                    total += std::min(room, ample_room);
            });
    }
    return total;
}

} // namespace

double implausibility(const Board& board, const PointSet& dead, const Evidence& evidence,
                      const PointSet& fence) {
    const Layout layout{board, dead, fence};
    PointSet stray;
    for (const Color color : both_colors) {
        stray |= (dead & board.stones(color)) - layout.territory[opponent(color)];
    }
    const PointSet between =
        layout.living[Color::black].dilated() & layout.living[Color::white].dilated();
    return disagreement(board, layout, evidence.ownership) +
           (fence.empty() ? 1 : unfinished_weight) * cost_of_groups(board, dead, layout, evidence) +
           stray_dead_stone_cost * stray.size() +
           unused_room_cost * unused_room(board, dead, evidence) +
           open_point_cost * (layout.neutral - between).size();
}

} // namespace kosumi::scoring
