#include "kosumi/solving/solve.hpp"

#include "group_problem.hpp"
#include "kosumi/solving/groups.hpp"
#include "kosumi/solving/nearness.hpp"

namespace kosumi::solving {
namespace {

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

/// How much of these stones' fate depends on who moves first, from 0 to 1.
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
               const nn::Evaluator& network, int threads) {
    const Focus focus = focus_on(board, points);
    const LocalSearch search{board, focus, network};
    const std::vector<Prospect> ranking = search.rank_moves(mover, threads);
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

Solution solve_for_group(const Board& board, Color mover, Point stone, const nn::Evaluator& network,
                         int threads) {
    const PointSet group = group_at(board, stone);
    const LocalSearch search{
        board, {group, area_around(board, group) | within_steps(board, group, 2)}, network};
    std::vector<Prospect> ranking = search.rank_moves(mover, threads);
    if (ranking.empty()) {
        ranking.push_back(search.glance(mover));
        ranking.front().line = {Move::pass()};
    }
    const GroupProblem problem{board, mover, group, stone, ranking};
    return problem.prove().value_or(problem.judge());
}

} // namespace kosumi::solving
