#include "proofs.hpp"

#include "chain_reader.hpp"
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

/// Reads each chain by itself, and then decides what the answers mean for the groups: a chain that
/// can be captured need not be dead, and one that cannot need not be alive.
class Prover {
public:
    Prover(const Board& board, const PointSet& presumed_dead, std::int64_t& budget)
        : board_{board}, presumed_dead_{presumed_dead}, budget_{budget} {}

    Proofs prove(const PointSet& wanted, Counting counting) {
        std::deque<ChainReader> uncaptured;
        for (const Point head : find_walls()) {
            if (!wanted.contains(head)) continue;
            // Its eye space alone is far quicker to read, and often enough.
            if (const auto eyes =
                    reading::enclose_eye_space(board_, head, most_empty_points_of_room)) {
                if (uncaptured.emplace_back(board_, *eyes, budget_).proves(Claim::survives))
                    continue;
                uncaptured.pop_back();
            }
            const auto enclosure =
                reading::enclose(board_, head, walls_, most_empty_points_of_fight);
            if (enclosure && read_death(uncaptured.emplace_back(board_, *enclosure, budget_)))
                uncaptured.pop_back();
        }
        for (ChainReader& reader : uncaptured) read_survival(reader);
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
        return proofs_;
    }

private:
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
        std::int64_t steps = std::min(budget_, steps_for_plain_life);
        budget_ -= steps;
        const Color attacker = opponent(board_.color_at(enclosure.target));
        const std::optional<bool> lives = reading::Fight{board_, enclosure}.proves(
            Claim::lives, KoThreats::nobody, board_, attacker, steps);
        budget_ += steps;
        return lives == true;
    }

    bool read_death(ChainReader& reader) {
        if (!reader.proves(Claim::dies)) return false;
        const PointSet chain = board_.chain(reader.enclosure().target);
        capturable_ |= chain;
        if (chain.size() > 1 && reader.proves(Claim::survives, KoThreats::claimant))
            lives_on_threats_ |= chain;
        return true;
    }

    void read_survival(ChainReader& reader) {
        const reading::Enclosure& enclosure = reader.enclosure();
        const Point head = enclosure.target;
        const PointSet& friends = board_.stones(board_.color_at(head));
        // Stones inside a dying group may be safe from capture, yet they are in no seki.
        const PointSet enemies = enemies_touching(head);
        if (!enemies.intersects(walls_) &&
            (enemies & capturable_).dilated().intersects(friends & walls_)) {
            capturable_ |= board_.chain(head);
            return;
        }
        // Reading takes the friends around the zone to be safe.
        if ((enclosure.walls & friends).intersects(presumed_dead_ - proofs_.alive)) return;
        if (proofs_.seki.contains(head) || !reader.proves(Claim::survives)) return;
        if ((enclosure.walls & friends).is_within(walls_) && reader.proves(Claim::lives)) {
            proofs_.alive |= board_.chain(head);
            walls_ |= board_.chain(head);
        } else if (!has_hope_outside(enclosure) && reader.lacks_room_for_eyes()) {
            note_seki(head, enclosure.zone, reader);
        } else {
            proofs_.not_dead |= board_.chain(head);
        }
    }

    /// Whether the chain might get eyes beyond the zone: by capturing a wall, or by a way out that
    /// leads anywhere but into the enemy's territory.
    bool has_hope_outside(const reading::Enclosure& enclosure) const {
        const Color owner = board_.color_at(enclosure.target);
        if ((enclosure.walls - board_.stones(owner)).intersects(presumed_dead_ - walls_))
            return true;
        const PointSet free_liberties =
            board_.liberties(enclosure.target) - board_.stones(opponent(owner)).dilated();
        if ((free_liberties - enclosure.zone).size() >= 2) return true;
        const PointSet beyond =
            (board_.empty_points() - enclosure.zone).reachable_from(enclosure.zone.dilated());
        const PointSet living =
            (beyond.dilated() & board_.stones()) - presumed_dead_ - enclosure.zone;
        return !beyond.empty() && (living.empty() || living.intersects(board_.stones(owner)));
    }

    void note_seki(Point head, const PointSet& zone, ChainReader& reader) {
        const PointSet chain = board_.chain(head);
        proofs_.seki |= chain;
        const PointSet& enemies = board_.stones(opponent(board_.color_at(head)));
        const PointSet near = (chain | board_.liberties(head)).dilated();
        (enemies.reachable_from(near) & (zone - walls_))
            .for_each_component([&](const PointSet& enemy) {
                if (reader.can_capture(enemy)) {
                    prey_of_seki_ |= enemy;
                } else if (enemy.dilated().intersects(board_.liberties(head))) {
                    proofs_.seki |= enemy;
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

Proofs prove_stones(const Board& board, Counting counting, const PointSet& wanted,
                    const PointSet& presumed_dead, std::int64_t& budget) {
    return Prover{board, presumed_dead, budget}.prove(wanted, counting);
}

} // namespace kosumi::scoring
