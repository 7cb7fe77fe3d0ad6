#include "solving/solve.hpp"

#include "reading/fight.hpp"
#include "solving/groups.hpp"
#include "solving/local_search.hpp"
#include "solving/nearness.hpp"

namespace kosumi::solving {
namespace {

using reading::Outcome;

/// About a third of a second for the position, and some more for the network's favourites.
constexpr std::int64_t steps_for_position = 300'000;
constexpr std::int64_t steps_per_favourite = 50'000;
constexpr std::size_t most_favourites = 5;

float mean_over(const PointSet& points, const ByPoint<float>& values) {
    float sum = 0;
    for (const Point point : points) sum += values[point];
    return sum / static_cast<float>(points.size());
}

/// Stones are killed if they had some eye space, and otherwise just captured.
bool has_eye_space(const Board& board, const PointSet& group) {
    const PointSet& enemies = board.stones(opponent(board.color_at(group.first())));
    const PointSet liberties = group.dilated() & board.empty_points();
    return group.size() >= 4 &&
           (liberties.size() >= 5 || (liberties - enemies.dilated()).size() >= 2);
}

/// Who first takes a ko in this line.
std::optional<Color> first_to_take_ko(Board board, Color mover, std::span<const Move> line) {
    for (const Move move : line) {
        if (!move.is_pass() && !board.is_legal(mover, move.point())) break;
        board.play(mover, move);
        if (board.ko_point(opponent(mover))) return mover;
        mover = opponent(mover);
    }
    return std::nullopt;
}

/// One group's fight, with the moves that the network has ranked for it.
class GroupProblem {
public:
    GroupProblem(const Board& board, Color mover, const PointSet& group, Point target,
                 std::span<const Prospect> ranking)
        : board_{board}, mover_{mover}, group_{group}, target_{target}, ranking_{ranking},
          defends_{board.has(mover, target)} {}

    Solution judge() const {
        constexpr float clear = 0.4F;
        const Prospect& best = ranking_.front();
        const float ownership = mean_over(board_.chain(target_), best.ownership);
        Achievement achievement = ownership > 0 ? success() : Achievement::fails;
        const std::optional<Color> taker = first_to_take_ko(board_, mover_, best.line);
        if (std::abs(ownership) < clear && taker) achievement = Achievement::ko;
        return {.achievement = achievement,
                .target = target_,
                .takes_ko_first = taker == mover_,
                .line = best.line};
    }

    /// The best outcome for the group. Among the moves that reach it, the network chooses.
    std::optional<Solution> prove() const {
        const std::optional<reading::Enclosure> enclosure = enclose_group(board_, group_, target_);
        if (!enclosure || !will_stand(enclosure->walls)) return std::nullopt;
        reading::Fight fight{board_, *enclosure};
        std::int64_t budget = steps_for_position;
        const reading::Reading best = fight.read(board_, mover_, budget);
        if (best.outcome == Outcome::unknown) return std::nullopt;
        Solution solution{.achievement = achievement_of(best.outcome),
                          .target = target_,
                          .is_proved = true,
                          .takes_ko_first = best.mover_wins_ko,
                          .line = best.line};
        if (solution.achievement == Achievement::fails) {
            solution.line = ranking_.front().line;
            return solution;
        }
        budget = steps_per_favourite;
        solution.is_settled = fight.read(board_, opponent(mover_), budget).outcome == best.outcome;
        for (const Prospect& favourite :
             ranking_.first(std::min(most_favourites, ranking_.size()))) {
            const Move move = favourite.line.front();
            if (move == solution.move()) break;
            // To the fight, a move outside its zone is a pass.
            Board next = board_;
            next.play(mover_, enclosure->zone.contains(move.point()) ? move : Move::pass());
            budget = steps_per_favourite;
            const reading::Reading after = fight.read(next, opponent(mover_), budget);
            if (after.outcome == Outcome::unknown && &favourite == &ranking_.front() &&
                judge().achievement == solution.achievement) {
                // It may do the same in a better way, and nothing speaks against it.
                return std::nullopt;
            }
            if (after.outcome != best.outcome || (best.mover_wins_ko && after.mover_wins_ko))
                continue;
            solution.line = after.line;
            solution.line.insert(solution.line.begin(), move);
            break;
        }
        return solution;
    }

private:
    /// Reading takes the walls to be safe, so it is of no use if the network expects one to fall.
    bool will_stand(const PointSet& walls) const {
        constexpr float lost = -0.3F;
        bool stands = true;
        board_.for_each_chain([&](Point head) {
            if (!walls.contains(head)) return;
            const float for_mover = mean_over(board_.chain(head), ranking_.front().ownership);
            stands = stands && (board_.has(mover_, head) ? for_mover : -for_mover) > lost;
        });
        return stands;
    }

    Achievement success() const {
        if (defends_) return Achievement::lives;
        return has_eye_space(board_, group_) ? Achievement::kills : Achievement::captures;
    }

    Achievement achievement_of(Outcome outcome) const {
        if (outcome == Outcome::ko) return Achievement::ko;
        if (outcome == Outcome::seki) return Achievement::seki;
        return (outcome == Outcome::alive) == defends_ ? success() : Achievement::fails;
    }

    const Board& board_;
    Color mover_;
    PointSet group_;
    Point target_;
    std::span<const Prospect> ranking_;
    bool defends_;
};

/// The chain that is likeliest to survive. If it dies the whole group does, and if the group lives
/// it will be among the stones that do.
Point key_stone(const Board& board, const PointSet& group, const ByPoint<float>& owners_hopes) {
    const auto importance = [&](Point stone) {
        constexpr int enough = 5;
        return 20 * mean_over(board.chain(stone), owners_hopes) +
               1.5 * std::min(enough, board.chain_size(stone)) +
               std::min(enough, board.liberty_count(stone));
    };
    Point key = group.first();
    for (const Point stone : group) {
        if (board.head(stone) == stone && importance(stone) > importance(key)) key = stone;
    }
    return key;
}

Focus focus_on(const Board& board, const PointSet& points) {
    PointSet stones = board.stones();
    if (!points.empty()) {
        constexpr int radius = 3;
        PointSet centre = points;
        for (const Point stone : points& board.stones()) centre |= group_at(board, stone);
        const PointSet near =
            within_square(board, centre, centre.intersects(stones) ? radius - 1 : radius);
        stones = board.stones(Color::black).reachable_from(near) |
                 board.stones(Color::white).reachable_from(near);
        return {stones, near};
    }
    const PointSet close = within_square(board, stones, 1);
    return {stones,
            within_steps(board, close, 1) | (within_square(board, close, 1) & low_points(board))};
}

/// How many of the mover's results change if the opponent moves first, from 0 to 1.
float swing_of(const PointSet& stones, const Prospect& own, const Prospect& opponents) {
    return std::max(0.0F,
                    mean_over(stones, own.ownership) + mean_over(stones, opponents.ownership)) /
           2;
}

/// The group in the focus with the greatest product of size and weight. Empty if all weigh nothing.
template <typename Weight>
PointSet weightiest(const std::vector<PointSet>& groups, const Focus& focus,
                    const Weight& weight_of) {
    PointSet weightiest;
    float most = 0;
    for (const PointSet& group : groups) {
        if (!group.is_within(focus.stones)) continue;
        const float weight = static_cast<float>(group.size()) * weight_of(group);
        if (weight <= most) continue;
        most = weight;
        weightiest = group;
    }
    return weightiest;
}

} // namespace

Solution solve(const Board& board, Color mover, const PointSet& points,
               const search::Evaluator& network) {
    const Focus focus = focus_on(board, points);
    const LocalSearch search{board, focus, network};
    const std::vector<Prospect> ranking = search.rank_moves(mover);
    if (ranking.empty()) return {};
    const Prospect& best = ranking.front();
    const Prospect threat = search.glance(opponent(mover));

    const auto problem_for = [&](const PointSet& group) {
        const Prospect& hopes = board.has(mover, group.first()) ? best : threat;
        return GroupProblem{board, mover, group, key_stone(board, group, hopes.ownership), ranking};
    };

    // The network's answer is about the stones that it wins by moving first.
    constexpr float least_swing = 0.2F;
    const std::vector<PointSet> shut_in = shut_in_groups(board);
    std::vector<PointSet> groups = shut_in;
    board.for_each_chain([&](Point head) { groups.push_back(board.chain(head)); });
    const PointSet won = weightiest(groups, focus, [&](const PointSet& group) {
        const float swing = swing_of(group, best, threat);
        const bool is_won =
            swing >= least_swing && problem_for(group).judge().achievement != Achievement::fails;
        return is_won ? swing : 0;
    });
    // Reading may find more where the network sees no hope, or no danger.
    const PointSet doubted = weightiest(shut_in, focus, [&](const PointSet& group) {
        return least_swing + swing_of(group, best, threat);
    });
    std::optional<Solution> proved;
    if (!doubted.empty() && doubted.size() > won.size()) {
        proved = problem_for(doubted).prove();
        if (proved && proved->achievement != Achievement::fails && !proved->is_settled)
            return *proved;
    }
    if (won.empty()) return proved.value_or(Solution{.line = best.line});
    proved = problem_for(won).prove();
    return proved && proved->achievement != Achievement::fails ? *proved : problem_for(won).judge();
}

Solution solve_for_group(const Board& board, Color mover, Point stone,
                         const search::Evaluator& network) {
    const PointSet group = group_at(board, stone);
    const LocalSearch search{
        board, {group, area_around(board, group) | within_steps(board, group, 2)}, network};
    std::vector<Prospect> ranking = search.rank_moves(mover);
    if (ranking.empty()) {
        ranking.push_back(search.glance(mover));
        ranking.front().line = {Move::pass()};
    }
    const GroupProblem problem{board, mover, group, stone, ranking};
    return problem.prove().value_or(problem.judge());
}

} // namespace kosumi::solving
