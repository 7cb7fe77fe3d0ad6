#include "summary.hpp"

#include "averages.hpp"
#include "branch.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>
#include <limits>

namespace kosumi::search {
namespace {

constexpr std::size_t longest_line = 24;

bool has_more_visits(const Branch& left, const Branch& right) {
    return left.stats.visits > right.stats.visits;
}

std::vector<Move> main_line(Branch branch, Line line) {
    std::vector<Move> moves{branch.move};
    while (branch.node != nullptr && moves.size() < longest_line) {
        line.play(branch.move);
        const std::vector<Branch> replies = branches_of(*branch.node);
        const auto best = std::min_element(replies.begin(), replies.end(), has_more_visits);
        if (best == replies.end() || best->stats.visits == 0 || !line.allows(best->move)) break;
        branch = *best;
        moves.push_back(branch.move);
    }
    return moves;
}

MoveReport describe_branch(const Branch& branch, const Line& start, const Utility& utility,
                           const SearchParams& params) {
    const Stats& stats = branch.stats;
    MoveReport report{.move = branch.move, .visits = stats.visits, .prior = branch.policy};
    report.line = branch.node != nullptr ? main_line(branch, start) : std::vector{branch.move};
    if (stats.visits == 0) return report;
    const auto visits = static_cast<double>(stats.visits);
    report.win_rate = stats.win_rate;
    report.lead = stats.lead;
    report.lead_deviation = std::sqrt(stats.lead_variance);
    report.utility = utility(stats);
    // A few playouts can agree by chance, so some variance is assumed until there are many.
    const double variance = stats.win_variance + params.assumed_variance / visits;
    report.uncertainty = params.standard_errors * std::sqrt(variance / visits);
    return report;
}

/// Among the well visited moves, puts first the one whose lower bound is highest.
void promote_safest(std::vector<MoveReport>& moves, const SearchParams& params) {
    if (moves.empty()) return;
    // In a decided game an error of a few points hardly moves the win rate.
    const double trust = params.prior_trust * 4 * moves[0].win_rate * (1 - moves[0].win_rate);
    const auto lower_bound = [trust](const MoveReport& move) {
        return move.utility - 2 * move.uncertainty +
               trust * portable::log(static_cast<float>(move.prior));
    };
    const double least_visits = params.least_rival_share * static_cast<double>(moves[0].visits);
    auto best = moves.begin();
    for (auto move = best; move != moves.end(); ++move) {
        if (static_cast<double>(move->visits) <= least_visits) break;
        if (lower_bound(*move) > lower_bound(*best)) best = move;
    }
    std::rotate(moves.begin(), best, best + 1);
}

/// The mean of what agrees with the best move. A line that ends far from it was only explored, and
/// would not be played. The near ones are kept, since together they err less than the best alone.
Stats value_of_good_play(const Node& root, std::span<const Branch> branches, double best_lead,
                         const SearchParams& params) {
    StatsSum sum;
    const auto add = [&](Stats stats) {
        const double distance = (stats.lead - best_lead) / params.stray_points;
        stats.weight /= static_cast<float>(1 + distance * distance * distance * distance);
        if (stats.visits > 0) sum.add(stats);
    };
    for (const Branch& branch : branches) add(branch.stats);
    const std::scoped_lock lock{root.lock};
    add(root.own);
    return sum.pooled(root.stats.visits);
}

} // namespace

Report summarise(const Node& root, const Line& start, const Utility& utility,
                 const SearchParams& params) {
    const Position& position = start.position();
    std::vector<Branch> branches = branches_of(root);
    std::stable_sort(branches.begin(), branches.end(), has_more_visits);
    Report report{.color = position.to_move};
    for (const Branch& branch : branches) {
        report.moves.push_back(describe_branch(branch, start, utility, params));
        report.visits += branch.stats.visits;
    }
    promote_safest(report.moves, params);
    const double best_lead = report.visits > 0 ? report.moves.front().lead : root.leaf->lead;
    const Stats value = value_of_good_play(root, branches, best_lead, params);
    report.win_rate = value.win_rate;
    report.lead = value.lead;
    report.ownership = mean_ownership(root, position.board);
    return report;
}

Margin leading_margin(const Node& root, const Utility& utility) {
    Stats first;
    Stats second;
    const std::scoped_lock lock{root.lock};
    for (const Child& child : root.children) {
        if (child.stats.visits > second.visits) second = child.stats;
        if (second.visits > first.visits) std::swap(first, second);
    }
    return {.visits = first.visits - second.visits,
            .utility = second.visits > 0 ? utility(first) - utility(second)
                                         : std::numeric_limits<double>::infinity()};
}

} // namespace kosumi::search
