#include "kosumi/reading/critical.hpp"

#include "kosumi/board/regions.hpp"
#include "kosumi/reading/fight.hpp"

#include <algorithm>

namespace kosumi::reading {
namespace {

/// Fewer stones may be a sacrifice, and their fate says nothing about their group's.
constexpr int smallest_target = 4;
constexpr int most_empty_points_of_group = 13;

std::vector<Point> targets_by_size(const Board& board) {
    std::vector<Point> heads;
    board.for_each_chain([&](Point head) {
        if (board.chain_size(head) >= smallest_target) heads.push_back(head);
    });
    std::stable_sort(heads.begin(), heads.end(),
                     [&](Point a, Point b) { return board.chain_size(a) > board.chain_size(b); });
    return heads;
}

/// What the owner gets from the group's points, less what the opponent does.
int worth(Outcome outcome, const Board& board, const Enclosure& enclosure) {
    const PointSet& friends = board.stones(board.color_at(enclosure.target));
    const PointSet outside_liberties = (enclosure.walls - friends).dilated() - friends;
    const int stones = (enclosure.zone & friends).size();
    const int all = (enclosure.zone - outside_liberties).size();
    if (outcome == Outcome::alive) return all;
    // The attacker's stones inside live too, and it takes at least one more.
    const int intruders = (enclosure.zone & (board.stones() - friends)).size() + 1;
    if (outcome == Outcome::seki) return stones - intruders;
    return outcome == Outcome::dead ? -all : 0;
}

/// None if the first move makes no difference, or if the budget runs out before that is known.
std::optional<CriticalGroup> read_group(const Board& board, Color mover, const Enclosure& enclosure,
                                        std::int64_t& budget) {
    Fight fight{board, enclosure};
    const Color owner = board.color_at(enclosure.target);
    const Outcome attacked = fight.read(board, opponent(owner), budget).outcome;
    if (attacked == Outcome::alive || attacked == Outcome::unknown) return {};
    const Outcome defended = fight.read(board, owner, budget).outcome;
    if (defended == Outcome::unknown || defended <= attacked) return {};

    const Outcome best = mover == owner ? defended : attacked;
    CriticalGroup group{enclosure.target, enclosure.zone};
    // Between moves with the same outcome: who takes a ko first, and then sente.
    using Merit = std::pair<bool, bool>;
    Merit highest;
    for (const Point point : enclosure.zone& board.empty_points()) {
        if (!board.is_legal(mover, point)) continue;
        Board next = board;
        next.play(mover, point);
        const auto read = [&](Color first) {
            return next.has_stone(enclosure.target) ? fight.read(next, first, budget)
                                                    : Reading{Outcome::dead};
        };
        const Reading reply = read(opponent(mover));
        if (reply.outcome != best) continue;
        const bool could_get_more = mover != owner && best != Outcome::dead;
        const Merit merit{!reply.mover_wins_ko, could_get_more && read(mover).outcome < best};
        if (merit > highest) group.vital_points = {};
        highest = std::max(highest, merit);
        if (merit == highest) group.vital_points.insert(point);
    }
    if (group.vital_points.empty()) return {};
    const bool keeps_sente = highest.second;
    group.swing = (worth(defended, board, enclosure) - worth(attacked, board, enclosure)) *
                  (keeps_sente ? 2 : 1);
    return group.swing > 0 ? std::optional{group} : std::nullopt;
}

} // namespace

std::vector<CriticalGroup> critical_groups(const Board& board, Color mover, const PointSet& safe,
                                           std::int64_t most_steps) {
    PointSet immortal;
    for (const Color color : both_colors)
        immortal |= pass_alive_area(board, color) & board.stones(color);
    std::vector<CriticalGroup> groups;
    PointSet settled = immortal;
    for (const Point target : targets_by_size(board)) {
        if (settled.contains(target)) continue;
        // Its friends are no walls, however safe they look, since they may share its fate.
        const PointSet walls = immortal | (safe & board.stones(opponent(board.color_at(target))));
        const std::optional<Enclosure> enclosure =
            enclose(board, target, walls, most_empty_points_of_group);
        // With a way out, a proof would rest on guesses about the ground beyond it.
        if (!enclosure ||
            enclosure->zone.dilated().intersects(board.empty_points() - enclosure->zone))
            continue;
        settled |= enclosure->zone & board.stones(board.color_at(target));
        // One hard fight must not take the steps of all the others.
        std::int64_t budget = most_steps / 2;
        most_steps -= budget;
        if (const auto group = read_group(board, mover, *enclosure, budget))
            groups.push_back(*group);
        most_steps += budget;
    }
    std::stable_sort(
        groups.begin(), groups.end(),
        [](const CriticalGroup& a, const CriticalGroup& b) { return a.swing > b.swing; });
    return groups;
}

} // namespace kosumi::reading
