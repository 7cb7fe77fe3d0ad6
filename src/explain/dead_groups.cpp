#include "kosumi/explain/dead_groups.hpp"

#include "kosumi/board/eyes.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/reading/fight.hpp"
#include "kosumi/solving/groups.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

using Cause = DeadGroup::Cause;

/// About half a second for a whole board.
constexpr std::int64_t steps_for_all_deaths = 500'000;
constexpr std::int64_t steps_per_death = 60'000;
constexpr int most_empty_points_of_death = 18;
constexpr int most_liberties_in_shortage = 3;
/// In points. A bigger eye space nearly always makes two eyes.
constexpr int largest_single_eye = 7;

class DeathReader {
public:
    DeathReader(const Board& board, const scoring::Status& status)
        : board_{board}, living_{board.stones() - status.dead - status.seki} {
        // Passes have lifted any ko ban.
        board_.play(Color::black, Move::pass());
    }

    DeadGroup explain(const PointSet& stones) {
        DeadGroup group{.color = board_.color_at(stones.first()),
                        .stones = stones,
                        .key_stone = board_.stone_of_biggest_chain(stones),
                        .liberties = stones.dilated() & board_.empty_points()};
        const int eyes = find_eyes(group);
        group.enclosure = prove_death(stones, group.key_stone);
        bool is_proved = group.enclosure.has_value();
        board_.for_each_chain([&](Point head) {
            if (is_proved && stones.contains(head) && head != board_.head(group.key_stone))
                is_proved = prove_death(stones, head).has_value();
        });
        if (is_proved) {
            group.cause = proved_cause(group, eyes);
        } else if (lacks_room(group)) {
            group.cause = Cause::no_room;
        }
        return group;
    }

private:
    std::optional<reading::Enclosure> enclose_with_open_borders(const PointSet& stones,
                                                                Point stone) const {
        // Stray stones have too much room for this to succeed.
        if (stones.size() <= 2) return std::nullopt;
        return if_walls_live(solving::enclose_group(board_, stones, stone));
    }

    /// For a chain that can run for a few moves before it is caught.
    std::optional<reading::Enclosure> enclose_flight(const PointSet& stones, Point stone) const {
        constexpr int longest_flight = 4;
        const PointSet passable = board_.points() - living_;
        PointSet area = stones;
        for (int step = 0; step < longest_flight; ++step) area |= area.dilated() & passable;
        return if_walls_live(reading::enclose_within(board_, stone, area));
    }

    std::optional<reading::Enclosure>
    if_walls_live(const std::optional<reading::Enclosure>& enclosure) const {
        if (!enclosure) return std::nullopt;
        const PointSet& enemies = board_.stones(opponent(board_.color_at(enclosure->target)));
        return (enclosure->walls & enemies).is_within(living_) ? enclosure : std::nullopt;
    }

    /// An enclosure in which the chain at `stone` is proved to die, even if its owner moves first
    /// and has ko threats.
    std::optional<reading::Enclosure> prove_death(const PointSet& stones, Point stone) {
        const bool is_short = board_.liberty_count(stone) <= most_liberties_in_shortage;
        for (const auto& enclosure :
             {reading::enclose(board_, stone, living_, most_empty_points_of_death),
              is_short ? reading::enclose_for_capture(board_, stone) : std::nullopt,
              enclose_with_open_borders(stones, stone),
              is_short ? enclose_flight(stones, stone) : std::nullopt}) {
            if (!enclosure) continue;
            const std::optional<bool> dies = reading::Fight{board_, *enclosure}.proves(
                reading::Claim::dies, reading::KoThreats::opponent, board_, board_.color_at(stone),
                steps_per_death, budget_);
            if (dies == true) return enclosure;
        }
        return std::nullopt;
    }

    /// Fills in the small spaces that the group alone surrounds, and returns how many are real.
    int find_eyes(DeadGroup& group) const {
        int eyes = 0;
        (board_.points() - group.stones).for_each_component([&](const PointSet& space) {
            if (space.size() > largest_single_eye || 2 * space.size() >= board_.area()) return;
            const PointSet enemies = board_.stones(opponent(group.color)) - space;
            PointSet real;
            for (const Point point : space) {
                // Stones that are already one chain need not connect here.
                const PointSet around = PointSet{point}.dilated() & group.stones;
                if (!is_false_eye(point, enemies, board_.points()) || group.stones.connects(around))
                    real.insert(point);
            }
            (real.empty() ? group.false_eyes : group.eye_space) |= space;
            eyes += real.empty() ? 0 : 1;
        });
        return eyes;
    }

    static Cause proved_cause(const DeadGroup& group, int eyes) {
        if (eyes >= 2) return Cause::too_few_liberties;
        if (!group.false_eyes.empty()) return Cause::false_eye;
        if (eyes == 1) return group.eye_space.size() >= 3 ? Cause::killing_shape : Cause::one_eye;
        return group.liberties.size() <= most_liberties_in_shortage ? Cause::too_few_liberties
                                                                    : Cause::no_eye;
    }

    /// A point next to a living enemy stone can never be an eye, and two eyes cannot touch.
    bool lacks_room(const DeadGroup& group) const {
        const PointSet walls =
            (living_ & board_.stones(opponent(group.color))) - group.eye_space - group.false_eyes;
        const PointSet room = (board_.points() - walls).reachable_from(group.stones);
        if (room.intersects(living_ & board_.stones(group.color))) return false;
        const PointSet possible_eyes = room - walls.dilated() - board_.stones(group.color);
        return possible_eyes.size() <= 2 && possible_eyes.connects(possible_eyes);
    }

    Board board_;
    PointSet living_;
    std::int64_t budget_ = steps_for_all_deaths;
};

std::string cause_text(const DeadGroup& group) {
    const bool is_plural = group.stones.size() == 2;
    const std::string_view has = is_plural ? "have" : "has";
    const auto eye = [&] { return to_string(middle_of(group.eye_space)); };
    switch (group.cause) {
    case Cause::too_few_liberties:
        return fmt::format("{} too few liberties ({}) to escape", has, group.liberties.size());
    case Cause::no_eye: return fmt::format("{} no eye, and cannot make two", has);
    case Cause::one_eye: return fmt::format("{} only one eye, at {}", has, eye());
    case Cause::false_eye:
        return fmt::format(
            "{} {}: {} {} false", has,
            group.eye_space.empty() ? "no real eye" : "only one real eye, at " + eye(),
            list_text(group.false_eyes), group.false_eyes.size() == 1 ? "is" : "are");
    case Cause::killing_shape:
        return fmt::format("{} a killing shape: the {} points around {} make only one eye", has,
                           group.eye_space.size(), eye());
    case Cause::no_room: return fmt::format("{} no room for two eyes", has);
    case Cause::judgement: break;
    }
    return "cannot make two eyes, in Kosumi's judgement";
}

} // namespace

std::string DeadGroup::text() const {
    return fmt::format("{}'s {} {}.", color_name(color), group_text(stones), cause_text(*this));
}

std::vector<DeadGroup> explain_dead_groups(const Board& board, const scoring::Status& status) {
    std::vector<PointSet> groups;
    for (const Color color : both_colors) {
        const PointSet dead = status.dead & board.stones(color);
        for (PointSet rest = dead; !rest.empty(); rest -= groups.back()) {
            PointSet group = board.chain(rest.first());
            for (PointSet before; group != before;) {
                before = group;
                group |= dead.reachable_from((group.dilated() & board.empty_points()).dilated());
            }
            groups.push_back(group);
        }
    }
    std::stable_sort(groups.begin(), groups.end(), [](const PointSet& left, const PointSet& right) {
        return left.size() > right.size();
    });
    DeathReader reader{board, status};
    std::vector<DeadGroup> explained;
    explained.reserve(groups.size());
    for (const PointSet& stones : groups) explained.push_back(reader.explain(stones));
    return explained;
}

std::string dead_groups_text(std::span<const DeadGroup> groups) {
    std::string text;
    for (std::size_t i = 0; i < groups.size(); ++i)
        text += fmt::format("{}{}. {}", i == 0 ? "" : "\n", i + 1, groups[i].text());
    return text;
}

} // namespace kosumi::explain
