#include "mirror.hpp"

#include <map>
#include <unordered_set>

namespace kosumi::play {
namespace {

using Race = std::vector<Point>;

/// Keeps the search for a race to about a hundredth of a second.
constexpr int most_race_positions = 1500;
/// A capture that gains fewer points than this is not worth the stones that it takes.
constexpr float least_gain_from_race = 3;

Point opposite(Point point, BoardSize size) {
    return Point::at(size.columns() - 1 - point.column(), size.rows() - 1 - point.row());
}

Point middle_of(BoardSize size) {
    return Point::at(size.columns() / 2, size.rows() / 2);
}

bool is_being_mirrored(const Game& game, Color color) {
    // Honest openings are often symmetrical for a few moves, and longer on a large board.
    const auto replies = static_cast<std::size_t>(std::max(4, game.size().mean_side() / 3));
    if (game.moves().size() < 2 * replies) return false;
    const std::span recent = std::span{game.moves()}.last(2 * replies);
    for (std::size_t i = 0; i < recent.size(); i += 2) {
        const auto [mover, move] = recent[i];
        if (mover != color || move.is_pass() ||
            recent[i + 1] != PlayedMove{opponent(color), opposite(move.point(), game.size())})
            return false;
    }
    return true;
}

/// Plays moves of one colour, each with its mirrored reply, until one captures more than its reply.
class RaceFinder {
public:
    RaceFinder(const Position& start, const nn::Evaluator& evaluator)
        : start_{start}, evaluator_{evaluator}, me_{start.to_move},
          lead_at_start_{evaluator.evaluate(start, Symmetry{}).lead} {
        const BoardSize size = start.board.size();
        const Point middle = middle_of(size);
        const Point other = opposite(middle, size);
        centre_ = middle == other ? PointSet{middle}.dilated()
                                  : PointSet{middle} | PointSet{other} |
                                        (PointSet{middle}.dilated() & PointSet{other}.dilated());
    }

    /// Tries first the races that could be over soonest. Empty if none is found.
    Race find() const {
        std::multimap<int, Race> waiting{{0, {}}};
        std::unordered_set<std::uint64_t> seen;
        for (int left = most_race_positions; left > 0 && !waiting.empty(); --left) {
            const Race race = std::move(waiting.extract(waiting.begin()).mapped());
            Position position = start_;
            for (const Point point : race) exchange(position, point);
            for (const Point point : candidates(position.board)) {
                Position next = position;
                Race longer = race;
                longer.push_back(point);
                const Outcome outcome = exchange(next, point);
                if (outcome == Outcome::ahead && pays(next)) return longer;
                if (outcome != Outcome::level || !seen.insert(next.board.hash()).second) continue;
                waiting.emplace(static_cast<int>(longer.size()) + moves_to_capture(next.board),
                                std::move(longer));
            }
        }
        return {};
    }

    bool wins(const Race& race) const {
        Position position = start_;
        for (const Point point : race) {
            const Outcome outcome = exchange(position, point);
            if (outcome != Outcome::level) return outcome == Outcome::ahead && pays(position);
        }
        return false;
    }

private:
    enum class Outcome { level, ahead, failed };

    /// When the outcome is `ahead`, the reply is left unplayed: the opponent may have a better one.
    Outcome exchange(Position& position, Point point) const {
        const Board& board = position.board;
        if (!board.is_legal(me_, point)) return Outcome::failed;
        const int taken = board.prisoners(me_);
        const int lost = board.prisoners(opponent(me_));
        position.play(point);
        if (board.prisoners(me_) > taken) return Outcome::ahead;
        const Point reply = opposite(point, board.size());
        if (!board.is_legal(opponent(me_), reply)) return Outcome::failed;
        position.play(reply);
        return board.prisoners(opponent(me_)) > lost ? Outcome::failed : Outcome::level;
    }

    bool pays(const Position& after_capture) const {
        return -evaluator_.evaluate(after_capture, Symmetry{}).lead >=
               lead_at_start_ + least_gain_from_race;
    }

    PointSet candidates(const Board& board) const {
        PointSet points = centre_ & board.empty_points();
        for (const Point stone : centre_& board.stones()) points |= board.liberties(stone);
        return points;
    }

    int moves_to_capture(const Board& board) const {
        int fewest = board.area();
        for (const Point stone : centre_& board.stones(opponent(me_)))
            fewest = std::min(fewest, board.liberty_count(stone));
        return fewest;
    }

    const Position& start_;
    const nn::Evaluator& evaluator_;
    Color me_;
    float lead_at_start_;
    /// The centre point with its neighbours, or the four points in the middle of an even board.
    PointSet centre_;
};

} // namespace

PointSet mirror_breaking_moves(const Game& game, Color color, const nn::Evaluator& evaluator) {
    const Position position = game.position(color);
    // The centre stone is worth one point.
    const bool wins_by_komi = -sign(color) * position.komi > 1;
    if (wins_by_komi || !is_being_mirrored(game, color)) return {};
    const Point middle = middle_of(game.size());
    if (middle == opposite(middle, game.size()) && position.board.is_empty(middle) &&
        position.board.liberties_after(color, middle) >= 2)
        return PointSet{middle};

    const RaceFinder finder{position, evaluator};
    const Race race = finder.find();
    // The order is often free. The search can then choose one that is safe against other replies.
    PointSet moves;
    for (std::ptrdiff_t first = 0; first < std::ssize(race); ++first) {
        Race reordered = race;
        std::rotate(reordered.begin(), reordered.begin() + first, reordered.begin() + first + 1);
        if (finder.wins(reordered) && game.is_legal_under_all_rules(color, reordered.front()))
            moves.insert(reordered.front());
    }
    return moves;
}

} // namespace kosumi::play
