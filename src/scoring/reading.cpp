#include "kosumi/scoring/reading.hpp"

#include "kosumi/board/random.hpp"

#include <deque>
#include <unordered_map>
#include <vector>

namespace kosumi::scoring {
namespace {

constexpr int most_empty_points = 11;
constexpr int most_positions = 18'000;
constexpr int longest_fight = 40;
/// An enemy chain with more liberties than this away from the fight is a wall.
constexpr int most_outside_liberties = 2;

/// The chain's side of the enemy's walls, and the enemy chains that it might capture. None if that
/// is too much to read.
std::optional<PointSet> fight_zone(const Board& board, Point stone) {
    if (board.liberty_count(stone) > most_empty_points) return std::nullopt;
    const PointSet empty = board.empty_points();
    const auto is_too_big = [&](const PointSet& zone) {
        return (zone & empty).size() > most_empty_points;
    };
    const PointSet& enemies = board.stones(opponent(board.color_at(stone)));
    PointSet room;
    for (PointSet grown = board.chain(stone); grown != room;) {
        if (is_too_big(grown)) return std::nullopt;
        room = grown;
        grown = (room.dilated() & board.points()) - enemies;
    }
    PointSet zone = room;
    for (PointSet walls = room.dilated() & enemies; !walls.empty();) {
        const PointSet chain = board.chain(walls.first());
        walls -= chain;
        const PointSet outside = (chain.dilated() & empty) - room;
        if (outside.size() > most_outside_liberties) continue;
        zone |= chain | outside;
        // Stones inside the enemy's eyes become liberties once they are captured.
        for (const Point prisoner : (chain.dilated() & board.stones()) - enemies - zone) {
            if (board.liberties(prisoner).is_within(outside)) zone |= board.chain(prisoner);
        }
    }
    return is_too_big(zone) ? std::nullopt : std::optional{zone};
}

struct RatedMove {
    int urgency;
    Move move;
};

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
        if (positions_left_ == 0) return false;
        --positions_left_;
        if (!board.has(defender_, target_)) return is_sequel_ || captor_survives(board);
        const PointSet chain = board.chain(target_);
        const PointSet liberties = chain.dilated() & board.empty_points();
        const bool attacks = mover != defender_;
        const bool can_capture = attacks && board.liberty_count(target_) == 1 &&
                                 board.is_legal(mover, liberties.first());
        if (can_capture && is_sequel_) return true;
        if (has_escaped(board, liberties) || has_two_eyes(board, chain, liberties)) return false;
        if (depth == longest_fight) return false;

        const auto ko = static_cast<std::uint64_t>(board.ko_point(mover).value_or(Point{}).index());
        const std::uint64_t key = board.hash() ^ mix_bits(2 * ko + (attacks ? 1 : 0));
        // Entered as "not captured" at once, which is also the answer if the position repeats.
        const auto [entry, is_new] = results_.try_emplace(key, false);
        bool& result = entry->second;
        if (!is_new) return result;
        if (std::ssize(line_) == depth) line_.push_back(board);
        Board& next = line_[depth];
        for (const auto& [urgency, move] : ordered_moves(board, mover, liberties)) {
            next = board;
            next.play(mover, move);
            if (captures(next, opponent(mover), depth + 1) == attacks) return result = attacks;
        }
        return result = !attacks;
    }

    /// A capture that leaves the captor with a dead shape is none: such stones stand in seki.
    bool captor_survives(const Board& board) {
        const auto [entry, is_new] = survivals_.try_emplace(board.hash(), true);
        if (is_new) entry->second = read_sequel(board);
        return entry->second;
    }

    bool read_sequel(const Board& board) {
        constexpr int smallest_dead_shape = 3;
        const PointSet empty = board.empty_points();
        const PointSet space = (PointSet{target_}.dilated() & empty).dilated() & empty;
        if (space.size() < smallest_dead_shape) return true;
        std::optional<Point> captor;
        for (const Point stone : surroundings_& board.stones(opponent(defender_))) {
            if (!captor || board.chain_size(stone) > board.chain_size(*captor)) captor = stone;
        }
        if (!captor) return true;
        const std::optional<PointSet> zone = fight_zone(board, *captor);
        return !zone ||
               !Fight{board, *captor, *zone, positions_left_, true}.captures(board, defender_, 0);
    }

    /// By way of a capture, which has opened a way out or more room than any dead shape has.
    bool has_escaped(const Board& board, const PointSet& liberties) const {
        constexpr int largest_dead_shape = 6;
        const PointSet opened = first_attackers_ & board.empty_points();
        if (!liberties.is_within(zone_)) return true;
        if (opened.empty()) return false;
        return opened.size() > largest_dead_shape ||
               (opened & liberties).dilated().intersects(board.stones(defender_) - zone_) ||
               (opened.dilated() & (board.stones(defender_) - zone_)).size() >= 2;
    }

    static bool has_two_eyes(const Board& board, const PointSet& chain, const PointSet& liberties) {
        return (liberties - (board.points() - chain).dilated()).size() >= 2;
    }

    std::vector<RatedMove> ordered_moves(const Board& board, Color mover,
                                         const PointSet& liberties) const {
        std::vector<RatedMove> rated;
        rated.reserve(2 * std::size_t{most_empty_points});
        const auto add = [&](int urgency, Move move) {
            const auto is_calmer = [&](const RatedMove& other) { return other.urgency < urgency; };
            rated.insert(std::find_if(rated.begin(), rated.end(), is_calmer), {urgency, move});
        };
        // The defender may wait. The attacker waits only for a ko ban to end.
        if (mover == defender_ || board.ko_point(mover)) add(2, Move::pass());
        for (const Point point : zone_& board.empty_points()) {
            if (!board.is_legal(mover, point)) continue;
            int urgency = mover != defender_ && liberties.contains(point) ? 3 : 0;
            for (const Point neighbor : point.neighbors()) {
                if (board.is_empty(neighbor)) ++urgency;
                if (board.has(opponent(mover), neighbor) && board.liberty_count(neighbor) == 1)
                    urgency += 5;
            }
            add(urgency - (board.liberties_after(mover, point) < 2 ? 2 : 0), point);
        }
        return rated;
    }

    Point target_;
    Color defender_;
    PointSet zone_;
    PointSet surroundings_;
    PointSet first_attackers_;
    int& positions_left_;
    /// Whether this fight follows a capture in another.
    bool is_sequel_;
    /// One board for each move of the line being read. Too big for a thread's stack.
    std::deque<Board> line_;
    std::unordered_map<std::uint64_t, bool> survivals_;
    std::unordered_map<std::uint64_t, bool> results_;
};

} // namespace

Fate read_fate(const Board& board, Point stone, int& budget) {
    const std::optional<PointSet> zone = fight_zone(board, stone);
    if (budget <= 0 || !zone) return Fate::unknown;
    const Color owner = board.color_at(stone);
    const int allowance = std::min(budget, most_positions);
    int positions = allowance;
    Fight fight{board, stone, *zone, positions, false};
    const std::optional<bool> if_attacked = fight.is_captured(board, opponent(owner));
    Fate fate = if_attacked == false ? Fate::safe : Fate::unknown;
    if (if_attacked == true && fight.is_captured(board, owner) == true) fate = Fate::doomed;
    budget -= allowance - positions;
    return fate;
}

} // namespace kosumi::scoring
