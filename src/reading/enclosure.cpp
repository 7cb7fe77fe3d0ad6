#include "kosumi/reading/enclosure.hpp"

#include "kosumi/board/nearest_points.hpp"
#include "kosumi/reading/arena.hpp"

#include <vector>

namespace kosumi::reading {
namespace {

/// Even a safe chain can lose stones in the fight if it has no more liberties than this elsewhere.
constexpr int most_liberties_of_weak_wall = 2;

PointSet whole_chains(const Board& board, const PointSet& points) {
    return board.stones(Color::black).reachable_from(points) |
           board.stones(Color::white).reachable_from(points);
}

/// All that a chain can reach without crossing an enemy stone or one of `barriers`.
PointSet room_of(const Board& board, Point stone, const PointSet& barriers) {
    const PointSet chain = board.chain(stone);
    const PointSet& enemies = board.stones(opponent(board.color_at(stone)));
    return ((board.points() - enemies - barriers) | chain).reachable_from(chain);
}

/// The same for a chain that has an enclosed eye space, and a few liberties on wider ground. Of
/// that ground it keeps only enough for the enemy to block the way.
std::optional<PointSet> room_with_ways_out(const Board& board, Point stone,
                                           const PointSet& barriers, int most_empty_points) {
    constexpr int most_ways_out = 3;
    const PointSet empty = board.empty_points();
    PointSet room = board.chain(stone);
    PointSet ways_out;
    // Friends that share an eye space bring their own liberties along.
    for (PointSet before; room != before;) {
        before = room;
        (room.dilated() & (empty - room - ways_out))
            .for_each_component([&](const PointSet& liberties) {
                const PointSet space = empty.reachable_from(liberties);
                if (space.size() > most_empty_points) {
                    ways_out |= liberties;
                    return;
                }
                room |= space | (board.stones(board.color_at(stone)) - barriers)
                                    .reachable_from(space.dilated());
            });
        if (ways_out.size() > most_ways_out || (room & empty).size() > most_empty_points)
            return std::nullopt;
    }
    if (!room.intersects(empty)) return std::nullopt;
    return room | (ways_out.dilated() & empty);
}

class EnclosureBuilder {
public:
    EnclosureBuilder(const Board& board, Point target, int most_empty_points)
        : board_{board}, target_{target}, most_empty_points_{most_empty_points} {}

    /// Leaves the zone as it is if it would grow too large.
    bool try_to_add(const PointSet& points) {
        const PointSet grown = zone_ | points;
        const PointSet empty = grown & board_.empty_points();
        // The target's outside liberties cost less to read than points where eyes can be made.
        const PointSet outside_liberties =
            board_.chain(target_).dilated() & (walls_of(grown) & attackers()).dilated();
        const int cheap = (empty & outside_liberties).size();
        if (empty.size() - cheap / 2 > most_empty_points_) return false;
        if (!Arena::can_hold(board_, target_, grown)) return false;
        zone_ = grown;
        return true;
    }

    /// Offers each chain that borders the zone to `visit`, those with the fewest outside liberties
    /// first, and goes on to the chains that come to border it as it grows.
    template <typename Visit> void visit_walls(Visit&& visit) {
        for (PointSet seen; !(walls() - seen).empty();) {
            Point weakest = (walls() - seen).first();
            for (const Point stone : walls() - seen) {
                if (board_.head(stone) == stone && is_weaker(stone, weakest)) weakest = stone;
            }
            seen |= board_.chain(weakest);
            visit(weakest, outside_liberties(weakest));
        }
    }

    /// `trusted` are the attacker's walls that stand however long the fight takes.
    Enclosure finish(const PointSet& trusted) const {
        Enclosure enclosure{.target = target_, .zone = zone_, .walls = walls()};
        for (const Point stone : (enclosure.walls & attackers()) - trusted) {
            if (board_.head(stone) != stone) continue;
            const int liberties = outside_liberties(stone).size();
            enclosure.wall_liberties =
                std::min(liberties, enclosure.wall_liberties.value_or(liberties));
        }
        return enclosure;
    }

    /// The open ground that is nearer to the defender's `stones` than to the attacker's.
    PointSet defenders_ground(const PointSet& stones) const {
        const PointSet outside = stones - zone_;
        const PointSet ground = board_.empty_points() - zone_;
        if (!zone_.dilated().intersects(ground)) return {};
        return with_nearest_points(outside - attackers(), outside & attackers(), ground) & ground;
    }

    const PointSet& zone() const { return zone_; }

private:
    const PointSet& attackers() const { return board_.stones(opponent(board_.color_at(target_))); }
    PointSet walls_of(const PointSet& zone) const {
        return whole_chains(board_, zone.dilated() - zone);
    }
    PointSet walls() const { return walls_of(zone_); }
    PointSet outside_liberties(Point stone) const { return board_.liberties(stone) - zone_; }
    bool is_weaker(Point stone, Point other) const {
        return outside_liberties(stone).size() < outside_liberties(other).size();
    }

    const Board& board_;
    Point target_;
    int most_empty_points_;
    PointSet zone_;
};

} // namespace

std::optional<Enclosure> enclose(const Board& board, Point target, const PointSet& safe,
                                 int most_empty_points) {
    EnclosureBuilder builder{board, target, most_empty_points};
    const auto try_to_add_room = [&](Point stone) {
        if (builder.try_to_add(room_of(board, stone, safe))) return true;
        const std::optional<PointSet> room =
            room_with_ways_out(board, stone, safe, most_empty_points);
        return room && builder.try_to_add(*room);
    };
    if (!try_to_add_room(target)) return std::nullopt;
    const PointSet first_room = builder.zone();
    builder.visit_walls([&](Point wall, const PointSet& liberties) {
        const PointSet chain = board.chain(wall);
        if (!safe.contains(wall) && try_to_add_room(wall)) return;
        const bool is_next_to_target = chain.dilated().intersects(first_room);
        if (liberties.size() <= (is_next_to_target ? most_liberties_of_weak_wall : 0)) {
            builder.try_to_add(chain | liberties);
        }
    });
    Enclosure enclosure = builder.finish(safe);
    enclosure.hostile_ground = builder.defenders_ground(safe);
    return enclosure;
}

std::optional<Enclosure> enclose_eye_space(const Board& board, Point target,
                                           int most_empty_points) {
    constexpr int most_outside_liberties = 3;
    const PointSet& friends = board.stones(board.color_at(target));
    const PointSet empty = board.empty_points();
    const PointSet chain = board.chain(target);
    PointSet eyes;
    (board.points() - friends)
        .reachable_from(chain.dilated())
        .for_each_component([&](const PointSet& region) {
            if (region.size() <= most_empty_points) eyes |= region;
        });
    const PointSet group = chain | friends.reachable_from(eyes.dilated());
    const bool has_liberty_inside_each = group == friends.reachable_from((eyes & empty).dilated());
    if (eyes.is_within(empty) || !has_liberty_inside_each) return std::nullopt;

    PointSet outside;
    for (const Point liberty : board.liberties(target) - eyes - (friends - group).dilated()) {
        if (outside.size() < most_outside_liberties) outside.insert(liberty);
    }
    EnclosureBuilder builder{board, target, most_empty_points};
    if (!builder.try_to_add(group | eyes | outside)) return std::nullopt;
    return builder.finish(board.stones());
}

std::optional<Enclosure> enclose_for_capture(const Board& board, Point target) {
    constexpr int most_empty_points = 24;
    EnclosureBuilder builder{board, target, most_empty_points};
    const PointSet empty = board.empty_points();
    const PointSet& friends = board.stones(board.color_at(target));
    // Friends one move away come along with their liberties, since joining them may not be enough.
    PointSet group = board.chain(target);
    whole_chains(board, board.liberties(target).dilated() & friends)
        .for_each_component([&](const PointSet& chain) {
            if (board.liberty_count(chain.first()) <= board.liberty_count(target)) group |= chain;
        });
    const PointSet room = group | ((group.dilated() & empty).dilated() & empty);
    if (!builder.try_to_add(room)) return std::nullopt;
    builder.visit_walls([&](Point wall, const PointSet& liberties) {
        const PointSet chain = board.chain(wall);
        const bool could_win_race = !friends.contains(wall) && chain.dilated().intersects(room) &&
                                    liberties.size() <= board.liberty_count(target);
        if (could_win_race || liberties.empty()) builder.try_to_add(chain | liberties);
    });
    Enclosure enclosure = builder.finish({});
    enclosure.hostile_ground = builder.defenders_ground(board.stones());
    return enclosure;
}

std::optional<Enclosure> enclose_within(const Board& board, Point target, const PointSet& area) {
    const PointSet chain = board.chain(target);
    const PointSet inside =
        (area & board.empty_points()) | whole_chains(board, area) | chain | board.liberties(target);
    EnclosureBuilder builder{board, target, max_board_area};
    if (!builder.try_to_add(inside.reachable_from(chain))) return std::nullopt;
    Enclosure enclosure = builder.finish(board.stones());
    enclosure.hostile_ground = builder.defenders_ground(board.stones());
    return enclosure;
}

} // namespace kosumi::reading
