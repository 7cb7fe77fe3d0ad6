#include "kosumi/scoring/reading.hpp"

#include "kosumi/board/random.hpp"

#include <memory>
#include <unordered_map>
#include <vector>

namespace kosumi::scoring {
namespace {

constexpr int most_empty_points = 11;
constexpr int most_positions = 30'000;
constexpr int longest_fight = 40;
/// An enemy chain with more liberties than this away from the fight is a wall.
constexpr int most_outside_liberties = 2;

/// The chain's side of the enemy's walls, and the enemy chains that it might capture.
PointSet fight_zone(const Board& board, Point stone) {
    const PointSet& enemies = board.stones(opponent(board.color_at(stone)));
    const PointSet room = (board.points() - enemies).reachable_from(PointSet{stone});
    PointSet zone = room;
    enemies.reachable_from(room.dilated()).for_each_component([&](const PointSet& chain) {
        const PointSet outside = (chain.dilated() & board.empty_points()) - room;
        if (outside.size() > most_outside_liberties) return;
        zone |= chain | outside;
        // Stones inside the enemy's eyes become liberties once they are captured.
        for (const Point prisoner : (chain.dilated() & board.stones()) - enemies - zone) {
            if (board.liberties(prisoner).is_within(outside)) zone |= board.chain(prisoner);
        }
    });
    return zone;
}

bool is_small_enough(const Board& board, const PointSet& zone) {
    return (zone & board.empty_points()).size() <= most_empty_points;
}

class Fight {
public:
    Fight(const Board& board, Point target, const PointSet& zone, int& positions, bool is_sequel)
        : target_{target}, defender_{board.color_at(target)}, zone_{zone},
          surroundings_{board.chain(target).dilated()},
          first_attackers_{board.stones(opponent(defender_)) & zone}, positions_left_{positions},
          is_sequel_{is_sequel} {}

    /// None if the positions ran out.
    std::optional<bool> is_captured(const Board& board, Color first) {
        const bool result = captures(board, first, 0);
        return positions_left_ > 0 ? std::optional{result} : std::nullopt;
    }

private:
    bool captures(const Board& board, Color mover, int depth) {
        if (!board.has(defender_, target_)) return is_sequel_ || captor_survives(board);
        const PointSet liberties = board.liberties(target_);
        const bool attacks = mover != defender_;
        const bool can_capture =
            attacks && liberties.size() == 1 && board.is_legal(mover, liberties.first());
        if (can_capture && is_sequel_) return true;
        if (has_escaped(board, liberties) || has_two_eyes(board, liberties)) return false;
        if (depth == longest_fight || --positions_left_ <= 0) return false;

        const auto ko = static_cast<std::uint64_t>(board.ko_point(mover).value_or(Point{}).index());
        const std::uint64_t key = board.hash() ^ mix_bits(2 * ko + (attacks ? 1 : 0));
        // Entered as "not captured" at once, which is also the answer if the position repeats.
        if (const auto [known, is_new] = results_.try_emplace(key, false); !is_new)
            return known->second;
        const auto next = std::make_unique<Board>(board);
        for (const Move move : ordered_moves(board, mover, liberties)) {
            *next = board;
            next->play(mover, move);
            if (captures(*next, opponent(mover), depth + 1) == attacks)
                return results_[key] = attacks;
        }
        return results_[key] = !attacks;
    }

    /// A capture that leaves the captor with a dead shape is none: such stones stand in seki.
    bool captor_survives(const Board& board) {
        constexpr int smallest_dead_shape = 3;
        const PointSet space = board.empty_points().reachable_from(PointSet{target_});
        if (space.size() < smallest_dead_shape) return true;
        std::optional<Point> captor;
        for (const Point stone : surroundings_& board.stones(opponent(defender_))) {
            if (!captor || board.chain_size(stone) > board.chain_size(*captor)) captor = stone;
        }
        if (!captor) return true;
        const PointSet zone = fight_zone(board, *captor);
        if (!is_small_enough(board, zone)) return true;
        const auto [known, is_new] = survivals_.try_emplace(board.hash(), true);
        if (is_new)
            known->second =
                !Fight{board, *captor, zone, positions_left_, true}.captures(board, defender_, 0);
        return known->second;
    }

    /// By way of a capture, which has opened a way out or more room than any dead shape has.
    bool has_escaped(const Board& board, const PointSet& liberties) const {
        constexpr int largest_dead_shape = 6;
        const PointSet opened = first_attackers_ & board.empty_points();
        return !liberties.is_within(zone_) || opened.size() > largest_dead_shape ||
               (opened & liberties).dilated().intersects(board.stones(defender_) - zone_) ||
               (opened.dilated() & (board.stones(defender_) - zone_)).size() >= 2;
    }

    bool has_two_eyes(const Board& board, const PointSet& liberties) const {
        const PointSet others = board.points() - board.chain(target_);
        return (liberties - others.dilated()).size() >= 2;
    }

    std::vector<Move> ordered_moves(const Board& board, Color mover,
                                    const PointSet& liberties) const {
        std::vector<std::pair<int, Move>> rated;
        // The defender may wait. The attacker waits only for a ko ban to end.
        if (mover == defender_ || board.ko_point(mover)) rated.emplace_back(2, Move::pass());
        for (const Point point : zone_& board.empty_points()) {
            if (!board.is_legal(mover, point)) continue;
            int urgency = mover != defender_ && liberties.contains(point) ? 3 : 0;
            for (const Point neighbor : point.neighbors()) {
                if (board.is_empty(neighbor)) ++urgency;
                if (board.has(opponent(mover), neighbor) && board.liberty_count(neighbor) == 1)
                    urgency += 5;
            }
            rated.emplace_back(urgency - (board.liberties_after(mover, point) < 2 ? 2 : 0), point);
        }
        std::stable_sort(rated.begin(), rated.end(),
                         [](const auto& a, const auto& b) { return a.first > b.first; });
        std::vector<Move> moves;
        moves.reserve(rated.size());
        for (const auto& [urgency, move] : rated) moves.push_back(move);
        return moves;
    }

    Point target_;
    Color defender_;
    PointSet zone_;
    PointSet surroundings_;
    PointSet first_attackers_;
    int& positions_left_;
    /// Whether this fight follows a capture in another.
    bool is_sequel_;
    std::unordered_map<std::uint64_t, bool> survivals_;
    std::unordered_map<std::uint64_t, bool> results_;
};

} // namespace

Fate read_fate(const Board& board, Point stone, int& budget) {
    const PointSet zone = fight_zone(board, stone);
    if (budget <= 0 || !is_small_enough(board, zone)) return Fate::unknown;
    const Color owner = board.color_at(stone);
    int positions = most_positions;
    Fight fight{board, stone, zone, positions, false};
    const std::optional<bool> if_attacked = fight.is_captured(board, opponent(owner));
    Fate fate = if_attacked == false ? Fate::safe : Fate::unknown;
    if (if_attacked == true && fight.is_captured(board, owner) == true) fate = Fate::doomed;
    budget -= most_positions - positions;
    return fate;
}

} // namespace kosumi::scoring
