#include "proofs.hpp"

#include "chain_reader.hpp"
#include "kosumi/board/eyes.hpp"
#include "kosumi/board/regions.hpp"

#include <deque>

namespace kosumi::scoring {
namespace {

using reading::Claim;
using reading::KoThreats;

/// A chain with more room than this is alive or dead for reasons that the network knows better.
constexpr int most_empty_points_of_room = 10;
/// With the rooms of the chains that it races against.
constexpr int most_empty_points_of_fight = 15;
/// Most living groups are shown to live at once, and the others are read again later.
constexpr std::int64_t steps_for_plain_life = 2'000;
/// Where the network is certain and wrong, the fight is a small one, such as a seki inside an eye.
constexpr std::int64_t steps_for_certain_chain = 10'000;

/// Reads each chain by itself, and then decides what the answers mean for the groups: a chain that
/// can be captured need not be dead, and one that cannot need not be alive.
class Prover {
public:
    Prover(const Board& board, const Presumptions& presumed, std::int64_t& budget)
        : board_{board}, presumed_dead_{presumed.dead}, certain_{presumed.certain}, budget_{
                                                                                        budget} {}

    Proofs prove(Counting counting) {
        std::deque<ChainReader> uncaptured;
        for (const Point head : find_walls()) {
            // Its eye space alone is far quicker to read, and often enough.
            if (const auto eyes =
                    reading::enclose_eye_space(board_, head, most_empty_points_of_room)) {
                if (uncaptured.emplace_back(reader_of(*eyes)).proves(Claim::survives)) continue;
                uncaptured.pop_back();
            }
            const auto enclosure =
                reading::enclose(board_, head, walls_, most_empty_points_of_fight);
            if (enclosure && read_death(uncaptured.emplace_back(reader_of(*enclosure))))
                uncaptured.pop_back();
        }
        std::vector<ChainReader*> eyeless;
        for (ChainReader& reader : uncaptured) {
            if (read_survival(reader)) eyeless.push_back(&reader);
        }
        for (ChainReader* reader : eyeless) read_seki(*reader);
        // Under area rules a ko is fought out, and a seki is a source of threats that can't be
        // removed beforehand. So a group that lives on threats, like the bent four, stays then.
        if (counting == Counting::area && !proofs_.seki.empty()) {
            capturable_ -= lives_on_threats_;
            proofs_.seki |= lives_on_threats_;
        }
        board_.for_each_chain([&](Point head) {
            if (capturable_.contains(head) && is_dead(head)) proofs_.dead |= board_.chain(head);
        });
        // The stones that kill a group are alive, even if they are given up on the way.
        for (const Color color : both_colors) {
            const PointSet& own = board_.stones(color);
            proofs_.alive |=
                own.reachable_from((proofs_.dead - own).dilated()) & (capturable_ - proofs_.dead);
        }
        proofs_.alive -= proofs_.seki;
        proofs_.not_dead -= proofs_.seki;
        proofs_.premises |= walls_;
        return proofs_;
    }

private:
    ChainReader reader_of(reading::Enclosure enclosure) const {
        const PointSet& friends = board_.stones(board_.color_at(enclosure.target));
        enclosure.doubted_friends = enclosure.walls & friends & (presumed_dead_ - proofs_.alive);
        return {board_, enclosure, budget_,
                certain_.contains(enclosure.target) ? steps_for_certain_chain : budget_};
    }

    PointSet enemies_touching(Point stone) const {
        return board_.stones(opponent(board_.color_at(stone)))
            .reachable_from(board_.chain(stone).dilated());
    }

    /// Walls are the chains that live by themselves, and the living ones with too much room to be
    /// read. Returns the other enclosed chains, the biggest first.
    std::vector<Point> find_walls() {
        for (const Color color : both_colors) {
            proofs_.alive |= pass_alive_area(board_, color) & board_.stones(color);
        }
        std::vector<Point> heads;
        board_.for_each_chain([&](Point head) { heads.push_back(head); });
        std::stable_sort(heads.begin(), heads.end(), [&](Point a, Point b) {
            return board_.chain_size(a) > board_.chain_size(b);
        });
        std::vector<Point> enclosed;
        for (const Point head : heads) {
            if (proofs_.alive.contains(head)) continue;
            const PointSet enemies = board_.stones(opponent(board_.color_at(head)));
            const auto enclosure =
                reading::enclose(board_, head, enemies | proofs_.alive, most_empty_points_of_room);
            if (!enclosure && !depends_on_its_eye_space(head)) {
                walls_ |= board_.chain(head) - presumed_dead_;
            } else if (enclosure && (enclosure->walls - enemies).is_within(proofs_.alive) &&
                       lives_plainly(*enclosure)) {
                proofs_.alive |= board_.chain(head);
            } else {
                enclosed.push_back(head);
            }
        }
        walls_ |= proofs_.alive;
        return enclosed;
    }

    /// For a chain with much room: whether that is all outside liberties, which make no eyes.
    bool depends_on_its_eye_space(Point head) const {
        const auto eyes = reading::enclose_eye_space(board_, head, most_empty_points_of_room);
        return eyes && !has_hope_outside(*eyes);
    }

    bool lives_plainly(const reading::Enclosure& enclosure) {
        const Color attacker = opponent(board_.color_at(enclosure.target));
        return reading::Fight{board_, enclosure}.proves(Claim::lives, KoThreats::nobody, board_,
                                                        attacker, steps_for_plain_life,
                                                        budget_) == true;
    }

    bool read_death(ChainReader& reader) {
        if (!reader.proves(Claim::dies)) return false;
        const PointSet chain = board_.chain(reader.enclosure().target);
        capturable_ |= chain;
        if (chain.size() > 1 && reader.proves(Claim::survives, KoThreats::claimant))
            lives_on_threats_ |= chain;
        return true;
    }

    /// Returns whether the chain cannot be captured, and yet has no way to make two eyes.
    bool read_survival(ChainReader& reader) {
        const reading::Enclosure& enclosure = reader.enclosure();
        const Point head = enclosure.target;
        const PointSet& friends = board_.stones(board_.color_at(head));
        // Stones inside a dying group may be safe from capture, yet they are in no seki.
        const PointSet enemies = enemies_touching(head);
        if (!enemies.intersects(walls_) &&
            (enemies & capturable_).dilated().intersects(friends & walls_)) {
            capturable_ |= board_.chain(head);
            return false;
        }
        // Reading takes the friends around the zone to be safe.
        const PointSet helpers = (enclosure.walls & friends) - enclosure.doubted_friends;
        if (helpers.intersects(capturable_)) return false;
        if (!reader.proves(Claim::survives)) {
            if (helpers.empty()) read_last_chance(reader);
            return false;
        }
        proofs_.premises |= helpers;
        if (helpers.is_within(walls_) && reader.proves(Claim::lives)) {
            proofs_.alive |= board_.chain(head);
            walls_ |= board_.chain(head);
            return false;
        }
        proofs_.not_dead |= board_.chain(head);
        return !has_hope_outside(enclosure) && reader.lacks_room_for_eyes();
    }

    void read_last_chance(ChainReader& reader) {
        constexpr int fewest_stones = 3;
        const Point head = reader.enclosure().target;
        if (!presumed_dead_.contains(head) || proofs_.unsettled.contains(head) ||
            board_.chain_size(head) < fewest_stones || !reader.lives_by_moving_first()) {
            return;
        }
        const PointSet& enemies = board_.stones(opponent(board_.color_at(head)));
        proofs_.unsettled |= (reader.enclosure().zone - enemies).reachable_from(PointSet{head});
    }

    /// Whether the chain might get an eye beyond the zone. That takes a dead enemy to capture or
    /// some free ground, next to it or to a friend that it can join in one move.
    bool has_hope_outside(const reading::Enclosure& enclosure) const {
        const Color owner = board_.color_at(enclosure.target);
        const PointSet& friends = board_.stones(owner);
        const PointSet& enemies = board_.stones(opponent(owner));
        const PointSet empty = board_.empty_points();
        const PointSet prey = (enemies & presumed_dead_) - walls_ - enclosure.zone;
        if (enclosure.walls.intersects(prey)) return true;

        const PointSet chain = board_.chain(enclosure.target);
        const PointSet allies = friends - (presumed_dead_ - enclosure.zone);
        PointSet group = chain;
        for (PointSet before; group != before;) {
            before = group;
            group |= allies.reachable_from((group.dilated() & empty).dilated());
        }
        if (group.dilated().intersects(prey)) return true;
        const PointSet liberties = (group.dilated() & empty) - enclosure.zone;
        int room = 0;
        for (const Point point : liberties - (enemies - prey).dilated()) {
            if (is_false_eye(point, enemies - prey, board_.points())) continue;
            const bool is_eye = (PointSet{point}.dilated() & empty) == PointSet{point};
            if (is_eye) return true;
            ++room;
        }
        return room >= 2;
    }

    /// For a chain that survives without eyes. It is in seki only if the enemy stones that share
    /// its liberties survive too: otherwise it is what kills them.
    void read_seki(ChainReader& reader) {
        const Point head = reader.enclosure().target;
        if (proofs_.seki.contains(head)) return;
        const PointSet& friends = board_.stones(board_.color_at(head));
        const PointSet& enemies = board_.stones(opponent(board_.color_at(head)));
        const PointSet chain = board_.chain(head);
        const PointSet liberties = board_.liberties(head);
        const PointSet besiegers =
            (friends & walls_) | (friends - friends.reachable_from(liberties.dilated()) -
                                  presumed_dead_ - capturable_ - proofs_.not_dead);
        const PointSet dying = enemies.reachable_from(besiegers.dilated()) &
                               ((capturable_ | presumed_dead_) - proofs_.not_dead - walls_);
        const PointSet rivals = enemies.reachable_from((chain | liberties).dilated()) &
                                (reader.enclosure().zone - walls_);
        if (rivals.intersects(dying)) return;
        proofs_.seki |= chain;
        proofs_.premises |= reader.enclosure().walls - presumed_dead_;
        rivals.for_each_component([&](const PointSet& rival) {
            if (reader.can_capture(rival)) {
                prey_of_seki_ |= rival;
            } else if (rival.dilated().intersects(liberties)) {
                proofs_.seki |= rival;
            }
        });
        for (const Color color : both_colors) {
            proofs_.seki_losing_moves[color] |= reader.losing_moves(color);
        }
    }

    /// A chain that can be captured is not dead if taking it costs the captor's life, as with the
    /// stones of a killing shape. Of two that can both be captured, the dead one is the one that
    /// the living stones outside are touching.
    bool is_dead(Point head) const {
        if (proofs_.seki.contains(head)) return false;
        const PointSet enemies = enemies_touching(head);
        if (enemies.intersects(proofs_.seki)) return prey_of_seki_.contains(head);
        const PointSet& friends = board_.stones(board_.color_at(head));
        return enemies.intersects(walls_) &&
               !(enemies & capturable_).dilated().intersects(friends & walls_);
    }

    const Board& board_;
    PointSet presumed_dead_;
    PointSet certain_;
    std::int64_t& budget_;
    Proofs proofs_;
    PointSet walls_;
    PointSet capturable_;
    /// Capturable only as long as their owner has no ko threats.
    PointSet lives_on_threats_;
    /// Inside the eye of a group in seki, which can take them at no risk.
    PointSet prey_of_seki_;
};

} // namespace

Proofs prove_stones(const Board& board, Counting counting, const Presumptions& presumed,
                    std::int64_t& budget) {
    return Prover{board, presumed, budget}.prove(counting);
}

} // namespace kosumi::scoring
