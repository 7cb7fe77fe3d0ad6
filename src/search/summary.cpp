#include "summary.hpp"

#include <cmath>
#include <limits>

namespace kosumi::search {
namespace {

constexpr std::size_t longest_line = 24;

/// A copy of a child that is safe to read without the lock.
struct Branch {
    Move move;
    float prior;
    Tally tally;
    const Node* node;
};

std::vector<Branch> branches_of(const Node& node) {
    std::vector<Branch> branches;
    const std::scoped_lock lock{node.lock};
    for (const Child& child : node.children) {
        if (!child.is_banned)
            branches.push_back({child.move, child.prior, child.tally, child.node.get()});
    }
    return branches;
}

bool has_more_visits(const Branch& left, const Branch& right) {
    return left.tally.visits > right.tally.visits;
}

std::vector<Move> main_line(Branch branch) {
    std::vector<Move> line{branch.move};
    while (branch.node != nullptr && line.size() < longest_line) {
        const std::vector<Branch> replies = branches_of(*branch.node);
        const auto best = std::min_element(replies.begin(), replies.end(), has_more_visits);
        if (best == replies.end() || best->tally.visits == 0) break;
        branch = *best;
        line.push_back(branch.move);
    }
    return line;
}

MoveReport describe_branch(const Branch& branch, const Utility& utility) {
    const Tally& tally = branch.tally;
    MoveReport report{.move = branch.move, .visits = tally.visits, .prior = branch.prior};
    report.line = main_line(branch);
    if (tally.visits == 0) return report;
    const auto visits = static_cast<double>(tally.visits);
    const auto variance = [&](double squares, double mean) {
        return std::max(0.0, squares / visits - mean * mean);
    };
    report.win_rate = tally.win_rate();
    report.lead = tally.lead();
    report.lead_deviation = std::sqrt(variance(tally.squared_leads, report.lead));
    report.utility = utility(report.win_rate, report.lead);
    // A few playouts can agree by chance, so some variance is assumed until there are many.
    const double spread = variance(tally.squared_wins, report.win_rate) + 0.05 / visits;
    constexpr double standard_errors = 3;
    report.uncertainty = standard_errors * std::sqrt(spread / visits);
    return report;
}

/// Among the well visited moves, puts first the one whose lower bound is highest.
void promote_safest(std::vector<MoveReport>& moves) {
    const auto lower_bound = [](const MoveReport& move) {
        return move.utility - 2 * move.uncertainty;
    };
    auto best = moves.begin();
    for (auto move = best; move != moves.end() && move->visits * 5 > moves[0].visits; ++move) {
        if (lower_bound(*move) > lower_bound(*best)) best = move;
    }
    if (best != moves.end()) std::rotate(moves.begin(), best, best + 1);
}

/// A node stands in for those of its subtrees that are too light to be worth a walk.
void add_ownership(const Node& node, float weight, std::vector<float>& sums) {
    constexpr float lightest = 0.004F;
    const std::vector<Branch> branches = branches_of(node);
    float visits = 1;
    for (const Branch& branch : branches) visits += static_cast<float>(branch.tally.visits);
    float own_weight = weight;
    for (const Branch& branch : branches) {
        const float share = weight * static_cast<float>(branch.tally.visits) / visits;
        if (branch.node == nullptr || std::abs(share) < lightest) continue;
        add_ownership(*branch.node, -share, sums);
        own_weight -= share;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        sums[i] += own_weight * static_cast<float>(node.leaf->ownership[i]);
    }
}

} // namespace

Report summarise(const Node& root, const Position& position, const Utility& utility) {
    std::vector<Branch> branches = branches_of(root);
    std::stable_sort(branches.begin(), branches.end(), has_more_visits);
    Report report{
        .color = position.to_move, .win_rate = root.leaf->win_rate, .lead = root.leaf->lead};
    for (const Branch& branch : branches) {
        report.moves.push_back(describe_branch(branch, utility));
        report.visits += branch.tally.visits;
        report.win_rate += branch.tally.wins;
        report.lead += branch.tally.leads;
    }
    report.win_rate /= static_cast<double>(report.visits + 1);
    report.lead /= static_cast<double>(report.visits + 1);
    promote_safest(report.moves);

    std::vector<float> sums(root.leaf->ownership.size());
    add_ownership(root, 1, sums);
    auto sum = sums.begin();
    for (const Point point : position.board.points()) {
        report.ownership[point] = *sum++ / Leaf::ownership_unit;
    }
    return report;
}

Margin leading_margin(const Node& root, const Utility& utility) {
    Tally first;
    Tally second;
    const std::scoped_lock lock{root.lock};
    for (const Child& child : root.children) {
        if (child.tally.visits > second.visits) second = child.tally;
        if (second.visits > first.visits) std::swap(first, second);
    }
    const auto worth = [&](const Tally& tally) { return utility(tally.win_rate(), tally.lead()); };
    return {.visits = first.visits - second.visits,
            .utility = second.visits > 0 ? worth(first) - worth(second)
                                         : std::numeric_limits<double>::infinity()};
}

} // namespace kosumi::search
