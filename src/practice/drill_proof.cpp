#include "drill_proof.hpp"

#include "kosumi/solving/nearness.hpp"

namespace kosumi::practice {
namespace {

/// With more there is nothing to find.
constexpr int most_answers = 4;
/// A move that a good player would not consider teaches a bad habit, even if it works.
constexpr float least_policy_of_answers = 0.05F;
// From 0 for no opinion to 1 for certainty.
constexpr float likely_ownership = 0.2F;
constexpr float sure_ownership = 0.4F;

class DrillProver {
public:
    DrillProver(Contest& contest, Color pupil, const nn::Evaluator& evaluator, std::int64_t& budget)
        : contest_{contest}, board_{contest.board()}, pupil_{pupil},
          evaluator_{evaluator}, budget_{budget} {}

    std::optional<Drill> prove() {
        if (is_cluttered()) return std::nullopt;
        const PointSet near = contest_.surroundings() & board_.empty_points();
        // The far moves seldom spoil a problem, so they come last.
        if (!settle(Move::pass()) || !settle_all(near) || answers_.empty()) return std::nullopt;
        const ByPoint<float> policy = evaluate(position_after({})).policy;
        const auto merit = [&](Point answer) {
            return std::pair{theme_of(answer) == Theme::net, policy[answer]};
        };
        float share = 0;
        Point best = answers_.first();
        for (const Point answer : answers_) {
            share += policy[answer];
            if (merit(answer) > merit(best)) best = answer;
        }
        if (share < least_policy_of_answers || !settle_all(board_.empty_points() - near) ||
            !answers_.is_within(near) || !is_borne_out(Move::pass().point())) {
            return std::nullopt;
        }
        for (const Point point : near | forcing_moves()) {
            if (!lines_[point].empty() && !is_borne_out(point)) return std::nullopt;
        }
        Setup setup{.size = board_.size()};
        setup.stones[Color::black] = board_.stones(pupil_);
        setup.stones[Color::white] = board_.stones(opponent(pupil_));
        return Drill{theme(best), Game{setup}, contest_.stones(), answers_, best, lines_};
    }

private:
    /// Ataris that have nothing to do with the task would draw the eye away from it.
    bool is_cluttered() const {
        const PointSet close = contest_.stones().dilated();
        int stones_in_atari = 0;
        board_.for_each_chain([&](Point head) {
            if (board_.liberty_count(head) == 1 && !board_.chain(head).intersects(close))
                stones_in_atari += board_.chain_size(head);
        });
        return stones_in_atari > 2;
    }

    Theme theme_of(Point answer) const { return contest_.theme(pupil_, lines_[answer]); }

    /// A net is better than a ladder, since no later stone can break it. Any other capture is named
    /// after its technique only if no other technique works.
    Theme theme(Point best) const {
        for (const Point answer : answers_) {
            if (theme_of(best) != Theme::net && theme_of(answer) != theme_of(best))
                return Theme::capture;
        }
        return theme_of(best);
    }

    bool settle(Move move) {
        std::optional<reading::Decision> decision = contest_.read_after(pupil_, move, budget_);
        if (!decision) return false;
        lines_[move.point()] = std::move(decision->line);
        if (decision->winner != pupil_) return true;
        answers_.insert(move.point());
        return !move.is_pass() && answers_.size() <= most_answers;
    }

    bool settle_all(const PointSet& points) {
        for (const Point point : points) {
            if (board_.is_legal(pupil_, point) && !settle(point)) return false;
        }
        return true;
    }

    /// The pupil's ataris and captures, which may matter from afar.
    PointSet forcing_moves() const {
        PointSet moves;
        for (const Point stone : board_.stones(opponent(pupil_))) {
            if (board_.liberty_count(stone) <= 2) moves |= board_.liberties(stone);
        }
        return moves;
    }

    Position position_after(std::span<const Move> moves) const {
        Position position{.board = board_, .to_move = pupil_, .komi = default_komi};
        for (const Move move : moves) position.play(move);
        return position;
    }

    Evaluation evaluate(const Position& position) {
        budget_ -= steps_per_evaluation;
        return evaluator_.evaluate(position, {});
    }

    /// The stones that keep the two chains apart: those around `cut` that touch one of them. None
    /// if one of them may be captured, since that would undo the cut.
    std::optional<PointSet> safe_cutters(const Board& board, Point cut) {
        const Color cutter = opponent(contest_.owner());
        const PointSet cutters = solving::within_square(board, PointSet{cut}, 1) &
                                 board.stones(cutter) &
                                 (contest_.stones().dilated() | PointSet{cut});
        for (const Point stone : cutters) {
            const auto decision =
                reading::read_capture(board, cutter, stone, opponent(cutter), budget_);
            if (!decision || decision->winner != cutter) return std::nullopt;
        }
        return cutters;
    }

    /// Reading sees one fight. Stones that escape it may still die with their whole group, and the
    /// walls that it trusts may fall, so the network must expect the same end.
    bool is_borne_out(Point move) {
        const bool works = answers_.contains(move);
        const Color winner = works ? pupil_ : opponent(pupil_);
        const Color attacker = opponent(contest_.owner());
        const bool is_attacked = winner == attacker;
        if (contest_.kind() == Contest::Kind::capture && is_attacked && !works) return true;

        const std::size_t length = works ? 1 : 2;
        const auto line = std::span{lines_[move]}.first(std::min(length, lines_[move].size()));
        const Position position = position_after(line);
        std::optional<PointSet> gains = contest_.stones();
        if (contest_.kind() == Contest::Kind::connection && is_attacked) {
            if (line.size() < length) return false;
            gains = safe_cutters(position.board, line.back().point());
            if (!gains) return false;
        }
        const ByPoint<float> ownership = evaluate(position).ownership;
        const auto belongs_to = [&](Color color, const PointSet& points, float least) {
            const auto side = static_cast<float>(sign(color) * sign(position.to_move));
            for (const Point point : points) {
                if (side * ownership[point] < least) return false;
            }
            return true;
        };
        // Stones that run into the open have got away, even if their future is anybody's guess.
        const bool is_running =
            contest_.kind() == Contest::Kind::capture && !works &&
            !position.board.liberties(gains->first()).intersects(solving::low_points(board_));
        const float least = works        ? sure_ownership
                            : is_running ? -likely_ownership
                                         : likely_ownership;
        return belongs_to(winner, *gains, least) &&
               belongs_to(attacker, contest_.walls(), likely_ownership);
    }

    Contest& contest_;
    const Board& board_;
    Color pupil_;
    const nn::Evaluator& evaluator_;
    std::int64_t& budget_;
    PointSet answers_;
    ByPoint<std::vector<Move>> lines_;
};

} // namespace

std::optional<Drill> prove_drill(Contest& contest, Color pupil, const nn::Evaluator& evaluator,
                                 std::int64_t& budget) {
    return DrillProver{contest, pupil, evaluator, budget}.prove();
}

} // namespace kosumi::practice
