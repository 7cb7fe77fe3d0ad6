#include "findings.hpp"

#include "peers.hpp"

#include <cmath>

namespace kosumi::review {
namespace {

/// From fewer, the range of a rank spans ten ranks or more.
constexpr int fewest_moves_for_study_rank = 50;
constexpr double least_share_of_games = 0.15;
/// In points a game.
constexpr double least_cost_of_a_weakness = 1;
/// In standard errors. Eight kinds are tested at once, so that less would often be chance.
constexpr double least_excess_of_a_weakness = 2;
constexpr int most_common_findings = 3;

/// The ratio of the costs' sum to the weights' sum.
Estimate cost_per(std::span<const StudiedGame> games, Weakness kind,
                  const std::function<double(const StudiedGame&)>& weight_of) {
    double cost = 0;
    double weight = 0;
    for (const StudiedGame& game : games) {
        cost += game.study.cost_of(kind);
        weight += weight_of(game);
    }
    if (weight == 0) return {};
    const double mean = cost / weight;
    double squares = 0;
    for (const StudiedGame& game : games) {
        const double deviation = game.study.cost_of(kind) - mean * weight_of(game);
        squares += deviation * deviation;
    }
    const auto count = static_cast<double>(games.size());
    return {mean, std::sqrt(squares * count / std::max(1.0, count - 1)) / weight};
}

Estimate cost_to_peers(std::span<const StudiedGame> games, Weakness kind, double rank) {
    Estimate cost;
    for (const StudiedGame& game : games) {
        const Estimate rate = peers_cost_per_move(kind, game.subject.game.size(), rank);
        const double weight = game.study.rank.moves / static_cast<double>(games.size());
        cost.mean += weight * rate.mean;
        // The table's error is the same in every game, and so does not average out.
        cost.error += weight * rate.error;
    }
    return cost;
}

Standing standing_of(const Finding& finding, std::size_t games) {
    const auto& [cost, error] = finding.cost;
    if (finding.games < fewest_games_of_a_weakness ||
        finding.games < least_share_of_games * static_cast<double>(games) ||
        cost - error < least_cost_of_a_weakness) {
        return Standing::unnamed;
    }
    if (!finding.peers) return Standing::common;
    // Among a great many games even a slight excess is certain, but it is still no weakness.
    constexpr double least_ratio = 1.3;
    const auto& [usual, usual_error] = *finding.peers;
    const double doubt = std::sqrt(error * error + usual_error * usual_error);
    return cost > least_ratio * usual && cost - usual > least_excess_of_a_weakness * doubt
               ? Standing::weakness
               : Standing::common;
}

} // namespace

std::optional<play::RankRange> rank_from(std::span<const play::RankEvidence> games) {
    int moves = 0;
    for (const play::RankEvidence& game : games) moves += game.moves;
    if (moves < fewest_moves_for_study_rank) return std::nullopt;
    return play::estimate_rank(games);
}

Estimate cost_per_move(std::span<const StudiedGame> games, Weakness kind) {
    return cost_per(games, kind, [](const StudiedGame& game) { return game.study.rank.moves; });
}

std::vector<Finding> findings_in(std::span<const StudiedGame> games,
                                 const std::optional<play::RankRange>& rank) {
    std::vector<Finding> findings;
    for (const Weakness kind : all_weaknesses) {
        Finding finding{kind, cost_per(games, kind, [](const StudiedGame&) { return 1; })};
        if (rank) finding.peers = cost_to_peers(games, kind, rank->middle);
        for (const StudiedGame& game : games) finding.games += game.study.cost_of(kind) > 0 ? 1 : 0;
        finding.standing = standing_of(finding, games.size());
        findings.push_back(finding);
    }
    put_in_order(findings);
    int common = 0;
    for (Finding& finding : findings) {
        if (finding.standing == Standing::common && ++common > most_common_findings)
            finding.standing = Standing::unnamed;
    }
    put_in_order(findings);
    return findings;
}

void put_in_order(std::vector<Finding>& findings) {
    const auto place_of = [](const Finding& finding) {
        const double usual =
            finding.standing == Standing::weakness ? finding.peers.value_or(Estimate{}).mean : 0;
        return std::pair{finding.standing, usual - finding.cost.mean};
    };
    std::stable_sort(findings.begin(), findings.end(), [&](const auto& left, const auto& right) {
        return place_of(left) < place_of(right);
    });
}

} // namespace kosumi::review
