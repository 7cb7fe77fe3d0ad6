#include "diagnosis.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/explain/stakes.hpp"
#include "kosumi/solving/nearness.hpp"

namespace kosumi::review {
namespace {

using explain::are_close;

/// Ownership runs from -1 to 1, so stones that surely change hands swing by 2.
constexpr double swing_of_a_turn = 0.7;
constexpr double settled_ownership = 0.6;
/// Fewer stones are captured or saved, and do not live or die.
constexpr int fewest_stones_of_a_group = 3;

Board board_after(Board board, Color color, Move move) {
    board.play(color, move);
    return board;
}

/// The chains of `color` that touch the point.
std::vector<PointSet> chains_beside(const Board& board, Color color, Point point) {
    std::vector<PointSet> chains;
    for (PointSet rest = PointSet{point}.dilated() & board.stones(color); !rest.empty();
         rest -= chains.back()) {
        chains.push_back(board.chain(rest.first()));
    }
    return chains;
}

/// Whether a chain in atari can be driven across the board: it gets two liberties by running, and
/// is not at the edge already.
bool can_be_chased(const Board& board, Point stone) {
    if (board.liberty_count(stone) != 1) return false;
    const Point way_out = board.liberties(stone).first();
    return board.line(way_out) > 1 && board.liberties_after(board.color_at(stone), way_out) == 2;
}

/// The stones that an atari at `move` starts to chase.
PointSet prey_of(const Board& board, Color attacker, Move move) {
    if (move.is_pass()) return {};
    const Board after = board_after(board, attacker, move);
    for (const PointSet& chain : chains_beside(after, opponent(attacker), move.point())) {
        if (can_be_chased(after, chain.first())) return chain;
    }
    return {};
}

bool is_laddered(const Board& board, const PointSet& stones) {
    return read_ladders(board).doomed_stones.intersects(stones);
}

bool starts_ladder(const Board& board, Color attacker, Point atari, const PointSet& chain) {
    if (!board.is_legal(attacker, atari)) return false;
    const Board after = board_after(board, attacker, atari);
    return can_be_chased(after, chain.first()) && is_laddered(after, chain);
}

/// The stones that a move separates: two chains beside it that then have no other way to join.
PointSet stones_cut_by(const Board& board, Color cutter, Move move) {
    if (move.is_pass() || !board.is_legal(cutter, move.point()) || board.line(move.point()) == 1 ||
        board.liberties_after(cutter, move.point()) < 2) {
        return {};
    }
    const std::vector<PointSet> chains = chains_beside(board, opponent(cutter), move.point());
    const PointSet room = board.empty_points() - PointSet{move.point()};
    for (std::size_t i = 0; i < chains.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            if (!(chains[i].dilated() & chains[j].dilated()).intersects(room))
                return chains[i] | chains[j];
        }
    }
    return {};
}

class Diagnoser {
public:
    using Found = std::optional<Diagnosis>;

    Diagnoser(const Position& before, const ByPoint<float>& policy, const explain::Trial& played,
              const explain::Trial& better)
        : position_{before}, board_{before.board}, own_{before.to_move}, enemy_{opponent(own_)},
          policy_{policy}, change_{board_, own_, played.ownership, better.ownership},
          played_{played}, better_{better}, reply_{played.line.size() > 1 ? played.line[1]
                                                                          : Move::pass()},
          after_played_{board_after(board_, own_, played.move())},
          after_better_{board_after(board_, own_, better.move())} {}

    std::vector<Diagnosis> run() const {
        if (better_.move().is_pass()) return {};
        if (played_.move().is_pass()) return {{Fault::passed}};
        if (const Found found = misread_ladder()) return {*found};
        Found oversight;
        for (const auto test : {&Diagnoser::atari, &Diagnoser::unseen_ladder, &Diagnoser::cut,
                                &Diagnoser::life_or_death}) {
            if (!oversight) oversight = (this->*test)();
        }
        const Found habit = habit_shown(oversight.has_value());
        // A move that is plainly wasted is like a pass: it overlooks whatever there was.
        if (habit && weakness_of(habit->fault) == Weakness::settled && is_unlikely_anyway())
            return {*habit};
        std::vector<Diagnosis> found;
        if (habit) found.push_back(*habit);
        if (oversight) found.push_back(*oversight);
        return found;
    }

private:
    explain::Fate fate_of(const PointSet& points) const { return change_.fate_of(points); }

    /// Whether the points would have gone the player's way with the better move, and now do not.
    bool turns(const PointSet& points) const { return fate_of(points).change() >= swing_of_a_turn; }

    Found misread_ladder() const {
        const Point move = played_.move().point();
        for (const PointSet& chain : chains_beside(board_, own_, move)) {
            // A chase that is under way stays a ladder when it reaches the edge.
            const bool is_chase = can_be_chased(board_, chain.first()) ||
                                  (board_.liberty_count(chain.first()) == 1 && chain.size() > 2 &&
                                   chain.contains(position_.recent_moves[1].point()) &&
                                   board_.liberties_after(own_, move) == 2);
            if (is_chase && is_laddered(board_, chain) && fate_of(chain).after_played < 0)
                return Diagnosis{Fault::ran_in_ladder, chain};
        }
        const PointSet prey = prey_of(board_, own_, move);
        if (!prey.empty() && are_close(reply_, move) && !is_laddered(after_played_, prey) &&
            fate_of(prey).after_played < 0) {
            return Diagnosis{Fault::chased_in_vain, prey};
        }
        if (!after_played_.has(own_, move) || after_played_.liberty_count(move) != 2)
            return std::nullopt;
        const PointSet placed = after_played_.chain(move);
        // Adding to stones that were lost anyway is another fault.
        const PointSet earlier = placed - PointSet{move};
        if (!earlier.empty() && fate_of(earlier).after_better < 0) return std::nullopt;
        for (const Point atari : after_played_.liberties(move)) {
            if (fate_of(placed).after_played < 0 &&
                starts_ladder(after_played_, enemy_, atari, placed))
                return Diagnosis{Fault::allowed_ladder, placed};
        }
        return std::nullopt;
    }

    Found atari() const {
        // A ko is no oversight: both sides know that the stone is in atari.
        const Board after_reply = board_after(after_played_, enemy_, reply_);
        const bool is_ko = after_reply.ko_point(own_) || after_better_.ko_point(enemy_);
        if (is_ko) return std::nullopt;
        const PointSet taken = after_played_.stones(own_) - after_reply.stones(own_);

        PointSet left;
        PointSet exposed;
        for (const Point stone : board_.stones(own_) & after_played_.stones(own_)) {
            if (after_played_.liberty_count(stone) > 1 || !after_better_.has(own_, stone) ||
                after_better_.liberty_count(stone) == 1) {
                continue;
            }
            if (board_.liberty_count(stone) == 1) {
                left.insert(stone);
            } else if (taken.contains(stone)) {
                exposed.insert(stone);
            }
        }
        if (turns(left)) return Diagnosis{Fault::left_in_atari, left};
        if (turns(exposed)) return Diagnosis{Fault::self_atari, exposed};
        if (taken == PointSet{played_.move().point()} && turns(taken))
            return Diagnosis{Fault::self_atari, taken};
        const PointSet spared = after_played_.stones(enemy_) - after_better_.stones(enemy_);
        if (turns(spared)) return Diagnosis{Fault::missed_capture, spared};
        return std::nullopt;
    }

    Found unseen_ladder() const {
        const PointSet prey = prey_of(board_, own_, better_.move());
        if (turns(prey) && is_laddered(after_better_, prey))
            return Diagnosis{Fault::missed_ladder, prey};
        const PointSet victim = prey_of(after_played_, enemy_, reply_);
        if (turns(victim) && is_laddered(board_after(after_played_, enemy_, reply_), victim))
            return Diagnosis{Fault::allowed_ladder, victim};
        return std::nullopt;
    }

    Found cut() const {
        const Move better = better_.move();
        // The better move connects solidly, or guards the point at which the opponent now cuts.
        for (const Move point : {reply_, better}) {
            if (!are_close(point, better) || !turns(PointSet{point.point()})) continue;
            const PointSet stones = stones_cut_by(after_played_, enemy_, point);
            if (stones.intersects(board_.stones(own_)))
                return Diagnosis{Fault::allowed_cut, stones & board_.stones(own_)};
        }
        const PointSet stones = stones_cut_by(board_, own_, better);
        if (!stones.empty() && turns(PointSet{better.point()}))
            return Diagnosis{Fault::missed_cut, stones};
        return std::nullopt;
    }

    Found life_or_death() const {
        PointSet turned;
        for (const Point point : board_.points()) {
            if (turns(PointSet{point})) turned.insert(point);
        }
        const PointSet near_better =
            solving::within_square(board_, PointSet{better_.move().point()}, 2);
        Diagnosis largest;
        turned.for_each_component([&](const PointSet& area) {
            if (!area.intersects(near_better)) return;
            for (const Color color : both_colors) {
                const PointSet stones = area & board_.stones(color);
                if (stones.size() > largest.stones.size() && fate_of(stones).after_better > 0 &&
                    fate_of(stones).after_played < 0) {
                    largest = {color == own_ ? Fault::let_die : Fault::let_live, stones};
                }
            }
        });
        return largest.stones.size() >= fewest_stones_of_a_group ? Found{largest} : std::nullopt;
    }

    /// The group that the move adds to, if its fate is the same with and without the move.
    Found settled_group() const {
        const PointSet move{played_.move().point()};
        const PointSet stones = board_.stones(own_).reachable_from(
            solving::within_square(board_, move, 1) & board_.stones(own_));
        if (stones.empty()) return std::nullopt;
        const auto is_settled = [&](int side, const PointSet& points) {
            return side * fate_of(points).after_better > settled_ownership &&
                   side * fate_of(points).after_played > settled_ownership;
        };
        if (is_settled(-1, stones) && is_settled(-1, move))
            return Diagnosis{Fault::added_to_dead, stones};
        const PointSet around = move.dilated() & board_.points();
        if (is_settled(1, stones) && is_settled(1, move) && is_settled(1, around))
            return Diagnosis{Fault::added_to_safe, stones};
        return std::nullopt;
    }

    /// Whether the network would hardly consider the move even with the better one's area left out.
    bool is_unlikely_anyway() const {
        constexpr float least_share = 0.03F;
        float likeliest = 0;
        for (const Point point : board_.empty_points()) {
            if (!are_close(point, better_.move())) likeliest = std::max(likeliest, policy_[point]);
        }
        return policy_[played_.move().point()] < least_share * likeliest;
    }

    Found habit_shown(bool has_oversight) const {
        const Move move = played_.move();
        const Move last = position_.recent_moves[0];
        // The right idea on the wrong point is no habit.
        if (solving::within_square(board_, PointSet{move.point()}, 1)
                .contains(better_.move().point()))
            return std::nullopt;
        const Found settled = settled_group();
        if (settled && settled->fault == Fault::added_to_dead) return settled;
        if (are_close(move, better_.move())) return settled;
        if (!last.is_pass() && !are_close(better_.move(), last) &&
            solving::within_steps(board_, PointSet{last.point()}, 2).contains(move.point())) {
            return Diagnosis{Fault::followed};
        }
        if (settled) return settled;
        // A move that needs an answer is not small, whatever else is wrong with it. And an ordinary
        // big move is not small for having overlooked something urgent.
        const bool is_answered = are_close(reply_, move) && !are_close(reply_, better_.move());
        if (is_answered || (has_oversight && !is_unlikely_anyway())) return std::nullopt;
        return Diagnosis{Fault::small_move};
    }

    const Position& position_;
    const Board& board_;
    Color own_;
    Color enemy_;
    const ByPoint<float>& policy_;
    explain::OwnershipChange change_;
    const explain::Trial& played_;
    const explain::Trial& better_;
    Move reply_;
    Board after_played_;
    Board after_better_;
};

} // namespace

Weakness weakness_of(Fault fault) {
    switch (fault) {
    case Fault::left_in_atari:
    case Fault::self_atari:
    case Fault::missed_capture: return Weakness::atari;
    case Fault::ran_in_ladder:
    case Fault::chased_in_vain:
    case Fault::missed_ladder:
    case Fault::allowed_ladder: return Weakness::ladder;
    case Fault::let_die:
    case Fault::let_live: return Weakness::life;
    case Fault::allowed_cut:
    case Fault::missed_cut: return Weakness::cut;
    case Fault::added_to_safe:
    case Fault::added_to_dead: return Weakness::settled;
    case Fault::small_move: return Weakness::small_move;
    case Fault::followed: return Weakness::following;
    case Fault::passed: break;
    }
    return Weakness::early_pass;
}

std::vector<Diagnosis> diagnose(const Position& before, const ByPoint<float>& policy,
                                const explain::Trial& played, const explain::Trial& better) {
    return Diagnoser{before, policy, played, better}.run();
}

} // namespace kosumi::review
