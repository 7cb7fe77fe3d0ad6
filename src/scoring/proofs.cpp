#include "proofs.hpp"

#include "kosumi/board/regions.hpp"
#include "reading/fight.hpp"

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
constexpr std::int64_t steps_for_short_fight = 15'000;

/// One chain's fight, read with no ko threats unless others are asked for.
class ChainReader {
public:
    ChainReader(const Board& board, const reading::Enclosure& enclosure, std::int64_t& budget)
        : board_{board}, enclosure_{enclosure}, owner_{board.color_at(enclosure.target)},
          fight_{board, enclosure}, budget_{budget} {}

    const reading::Enclosure& enclosure() const { return enclosure_; }

    /// Even though the side that the claim goes against moves first.
    bool proves(Claim claim, KoThreats threats = KoThreats::nobody) {
        const bool favours_owner = claim == Claim::lives || claim == Claim::survives;
        return answer(board_, claim, threats, favours_owner ? opponent(owner_) : owner_) == true;
    }

    /// Whether it cannot get two eyes inside the zone, even by moving first.
    bool lacks_room_for_eyes() {
        return answer(board_, Claim::lives, KoThreats::nobody, owner_) == false;
    }

    /// For a chain in seki: whether its owner can take `prey` off the board and still survive.
    bool can_capture(const PointSet& prey) {
        Board board = board_;
        while (board.stones(opponent(owner_)).intersects(prey)) {
            const PointSet safe_moves = moves_where(board, owner_, prey.dilated(), Claim::survives);
            if (safe_moves.empty()) return false;
            board.play(owner_, safe_moves.first());
        }
        return true;
    }

    /// For a chain in seki: the moves by which it would die, or the enemy would let it live.
    PointSet losing_moves(Color color) {
        return moves_where(board_, color, enclosure_.zone,
                           color == owner_ ? Claim::dies : Claim::lives);
    }

private:
    std::optional<bool> answer(const Board& board, Claim claim, KoThreats threats, Color mover) {
        // One hard question must leave something for the others.
        std::int64_t steps = std::max(budget_ / 3, std::min(budget_, steps_for_short_fight));
        budget_ -= steps;
        const std::optional<bool> result = fight_.proves(claim, threats, board, mover, steps);
        budget_ += steps;
        return result;
    }

    /// The moves among `points` after which the claim holds.
    PointSet moves_where(const Board& board, Color color, const PointSet& points, Claim claim) {
        PointSet moves;
        for (const Point point : points& enclosure_.zone& board.empty_points()) {
            if (!board.is_legal(color, point)) continue;
            Board next = board;
            next.play(color, point);
            if (answer(next, claim, KoThreats::nobody, opponent(color)) == true)
                moves.insert(point);
        }
        return moves;
    }

    const Board& board_;
    reading::Enclosure enclosure_;
    Color owner_;
    reading::Fight fight_;
    std::int64_t& budget_;
};

class Prover {
public:
    Prover(const Board& board, const PointSet& presumed_dead, std::int64_t& budget)
        : board_{board}, presumed_dead_{presumed_dead}, budget_{budget} {}

    Proofs prove(const PointSet& wanted, Counting counting) {
        std::deque<ChainReader> uncaptured;
        for (const Point head : find_walls()) {
            if (!wanted.contains(head)) continue;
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
            if (!enclosure) {
                walls_ |= board_.chain(head) - presumed_dead_;
            } else if ((enclosure->walls - enemies).is_within(proofs_.alive) &&
                       lives_plainly(*enclosure)) {
                proofs_.alive |= board_.chain(head);
            } else {
                enclosed.push_back(head);
            }
        }
        walls_ |= proofs_.alive;
        return enclosed;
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
        if (reader.proves(Claim::lives)) {
            proofs_.alive |= board_.chain(head);
            walls_ |= board_.chain(head);
        } else if (!has_hope_outside(enclosure) && reader.lacks_room_for_eyes()) {
            note_seki(head, enclosure.zone, reader);
        } else {
            proofs_.not_dead |= board_.chain(head);
        }
    }

    /// Whether a way out of the zone leads anywhere but into the enemy's territory.
    bool has_hope_outside(const reading::Enclosure& enclosure) const {
        const Color owner = board_.color_at(enclosure.target);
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

PointSet prove_captures(const Board& board, Color mover, const PointSet& wanted) {
    // Fewer stones may be a sacrifice, and the search sees their capture anyway.
    constexpr int smallest_big_chain = 8;
    constexpr int most_liberties = 4;
    PointSet captured;
    board.for_each_chain([&](Point head) {
        if (!wanted.contains(head) || board.chain_size(head) < smallest_big_chain ||
            board.liberty_count(head) > most_liberties) {
            return;
        }
        const auto enclosure = reading::enclose_for_capture(board, head);
        if (!enclosure) return;
        // No ko threat is worth an eighth of the board.
        const bool is_huge = 8 * board.chain_size(head) >= board.area();
        std::int64_t budget = steps_for_short_fight;
        if (reading::Fight{board, *enclosure}.proves(
                Claim::dies, is_huge ? KoThreats::nobody : KoThreats::opponent, board, mover,
                budget) == true) {
            captured |= board.chain(head);
        }
    });
    return captured;
}

} // namespace kosumi::scoring
