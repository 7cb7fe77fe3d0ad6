// Network files depend on these planes and their meanings.
#include "kosumi/nn/group_features.hpp"

#include "kosumi/board/eyes.hpp"
#include "kosumi/nn/features.hpp"

#include <boost/container/small_vector.hpp>

#include <cstring>
#include <tuple>
#include <utility>

namespace kosumi::nn {
namespace {

/// Which stones make one group is itself a judgement, so the network is given three answers.
enum Reach : int { tight, usual, loose, reach_count };

/// Four planes. All but the first are 0 for a group that is safe, and grow with its danger.
struct Measures {
    std::uint8_t stones = 0;
    std::uint8_t lack_of_liberties = 0;
    std::uint8_t lack_of_room = 0;
    std::uint8_t lack_of_eyes = 0;
};
constexpr int side_planes = group_planes / 2;
constexpr int weakest_enemy_slot = reach_count;
static_assert((weakest_enemy_slot + 1) * sizeof(Measures) == side_planes);

constexpr int influence_steps = 4;

/// Falls from one unit at a count of 0 towards nothing, more slowly for a larger `scale`.
std::uint8_t lack(int count, int scale) {
    return static_cast<std::uint8_t>(input_unit * scale / (scale + count + count * count / 8));
}

/// In half eyes: a space of three to five points is two eyes only for whoever plays there first.
int worth_of_eye_space(int points) {
    return 2 + (points >= 3 ? 1 : 0) + (points >= 6 ? 1 : 0) + (points >= 10 ? 1 : 0);
}

class GroupSurvey {
public:
    GroupSurvey(const Position& position, const PointSet& lost_stones, GroupPlanes& planes)
        : board_{position.board}, mover_{position.to_move}, empty_{board_.empty_points()},
          planes_{planes} {
        for (const Color color : both_colors) {
            stones_[color] = board_.stones(color) - lost_stones;
            zones_[color] = stones_[color] | (board_.stones(opponent(color)) & lost_stones);
        }
    }

    void describe() {
        PointSet unclaimed = empty_;
        spread(unclaimed);
        ByColor<PointSet> near;
        ByColor<PointSet> links;
        for (const Color color : both_colors) {
            links[color] = safe_links(color);
            near[color] = zones_[color] | links[color];
        }
        for (int step = 1; step < influence_steps; ++step) spread(unclaimed);

        for (const Color color : both_colors) {
            find_eyes(color);
            describe_parts(color, usual, zones_[color] | links[color]);
            describe_parts(color, loose, zones_[color] | contested_);
            describe_parts(color, tight, near[color]);
        }
        for (const Color color : both_colors) describe_enemies(color);
    }

private:
    struct Eye {
        PointSet space;
        int worth;
    };
    struct Joint {
        std::pair<int, int> chains;
        Point point;
    };
    struct Group {
        PointSet points;
        Measures measures;
    };

    /// Each side claims the points next to its zone. Those that both reach at once stop both.
    void spread(PointSet& unclaimed) {
        const PointSet black = zones_[Color::black].dilated() & unclaimed;
        const PointSet white = zones_[Color::white].dilated() & unclaimed;
        zones_[Color::black] |= black - white;
        zones_[Color::white] |= white - black;
        contested_ |= black & white;
        unclaimed -= black | white;
    }

    /// Contested points where a cut fails: to an atari, or because the chains share another one.
    PointSet safe_links(Color color) const {
        PointSet links;
        boost::container::small_vector<Joint, 64> joints;
        for (const Point point : contested_) {
            const std::size_t earlier = joints.size();
            for (const Point one : point.neighbors()) {
                if (!stones_[color].contains(one)) continue;
                for (const Point other : point.neighbors()) {
                    const std::pair chains{board_.head(one).index(), board_.head(other).index()};
                    if (chains.first < chains.second && stones_[color].contains(other)) {
                        joints.push_back({chains, point});
                    }
                }
            }
            if (joints.size() > earlier && board_.liberties_after(opponent(color), point) <= 1) {
                links.insert(point);
            }
        }
        for (const Joint& one : joints) {
            for (const Joint& other : joints) {
                if (one.chains == other.chains && one.point != other.point) links.insert(one.point);
            }
        }
        return links;
    }

    void find_eyes(Color color) {
        eyes_.clear();
        const PointSet inside =
            zones_[color] - stones_[color] - (board_.points() - zones_[color]).dilated();
        inside.for_each_component([&](const PointSet& space) {
            const int points = space.size();
            if (points > 1 ||
                !is_false_eye(space.first(), stones_[opponent(color)], board_.points())) {
                eyes_.push_back({space, worth_of_eye_space(points)});
            }
        });
    }

    Measures measure(const PointSet& group, const PointSet& stones) const {
        constexpr int safe_worth = 6;
        int worth = 0;
        for (const Eye& eye : eyes_) worth += group.intersects(eye.space) ? eye.worth : 0;
        const int count = stones.size();
        return {.stones = static_cast<std::uint8_t>(input_unit - lack(count, 24)),
                .lack_of_liberties = lack((stones.dilated() & empty_).size(), 8),
                .lack_of_room = lack(group.size() - count, 12),
                .lack_of_eyes = static_cast<std::uint8_t>(std::max(0, safe_worth - worth) *
                                                          input_unit / safe_worth)};
    }

    void describe_parts(Color color, Reach reach, PointSet rest) {
        for (PointSet seeds = stones_[color]; !seeds.empty(); seeds &= rest) {
            const PointSet group = rest.reachable_from(PointSet{seeds.first()});
            rest -= group;
            const PointSet stones = group & stones_[color];
            const Measures measures = measure(group, stones);
            paint(color, reach, group, measures);
            if (reach == tight) groups_[color].push_back({stones, measures});
        }
    }

    /// A race is won against the weakest neighbour, wherever along the group that lies.
    void describe_enemies(Color color) {
        const auto danger = [](const Measures& measures) {
            // Ties are broken in full, so that a turned board gives the same answer.
            return std::tuple{measures.lack_of_liberties + measures.lack_of_eyes,
                              measures.lack_of_eyes, measures.stones, measures.lack_of_room};
        };
        for (const Group& group : groups_[color]) {
            const PointSet around = (group.points.dilated() & (empty_ | group.points)).dilated();
            Measures weakest;
            for (const Group& enemy : groups_[opponent(color)]) {
                if (danger(enemy.measures) > danger(weakest) && enemy.points.intersects(around)) {
                    weakest = enemy.measures;
                }
            }
            paint(color, weakest_enemy_slot, group.points, weakest);
        }
    }

    void paint(Color color, int slot, const PointSet& points, Measures measures) {
        const std::size_t first = (color == mover_ ? 0 : side_planes) + slot * sizeof measures;
        for (const Point point : points) {
            std::memcpy(&planes_[point][first], &measures, sizeof measures);
        }
    }

    const Board& board_;
    Color mover_;
    PointSet empty_;
    GroupPlanes& planes_;
    ByColor<PointSet> stones_;
    /// The points that are nearer to a colour's stones than to the other's.
    ByColor<PointSet> zones_;
    PointSet contested_;
    boost::container::small_vector<Eye, 32> eyes_;
    ByColor<std::vector<Group>> groups_;
};

} // namespace

GroupPlanes describe_groups(const Position& position, const PointSet& lost_stones) {
    GroupPlanes planes;
    GroupSurvey{position, lost_stones, planes}.describe();
    return planes;
}

} // namespace kosumi::nn
