#include "findings.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/review/study_text.hpp"

#include <fmt/format.h>

namespace kosumi::review {
namespace {

constexpr std::size_t most_periods = 6;
/// Shorter periods would show mostly chance.
constexpr std::size_t games_of_a_period = 10;
constexpr std::size_t fewest_games_of_a_trend = 6;

std::string tenths(double number) {
    return fmt::format("{:.1f}", number);
}

std::vector<PhaseLoss> phases_of(const StudiedGame& game) {
    Review review;
    review.points_lost = game.study.points_lost;
    return phase_losses(game.subject, review, game.color);
}

struct LossSum {
    int games = 0;
    int moves = 0;
    double points = 0;

    void add(const PhaseLoss& loss) {
        ++games;
        moves += loss.moves;
        points += loss.points;
    }
    std::vector<std::string> row(std::string_view name) const {
        return {std::string{name}, std::to_string(games), tenths(points / games),
                tenths(points / moves)};
    }
};

StudyTable kinds_table(const Study& study) {
    StudyTable table{{{"Points lost by kind", "games", "a game"}}};
    if (study.rank)
        table.rows.front().push_back("at " + play::nearest_rank_name(study.rank->middle));
    for (const Finding& finding : study.findings) {
        table.rows.push_back({std::string{weakness_name(finding.kind)},
                              std::to_string(finding.games), tenths(finding.cost.mean)});
        if (finding.peers) table.rows.back().push_back(tenths(finding.peers->mean));
    }
    return table;
}

StudyTable phases_table(std::span<const StudiedGame> games) {
    // In the order of a game that has them all. One that begins from a position may lack the first.
    std::vector<std::pair<std::string, LossSum>> sums;
    for (const StudiedGame& game : games) {
        const std::vector<PhaseLoss> phases = phases_of(game);
        auto later = sums.end();
        for (auto phase = phases.rbegin(); phase != phases.rend(); ++phase) {
            const auto known = std::find_if(sums.begin(), sums.end(), [&](const auto& sum) {
                return sum.first == phase->name;
            });
            later = known != sums.end() ? known : sums.insert(later, {phase->name, {}});
            later->second.add(*phase);
        }
    }
    StudyTable table{{{"Points lost by phase", "games", "a game", "a move"}}};
    for (const auto& [name, sum] : sums) table.rows.push_back(sum.row(name));
    return table;
}

StudyTable colors_table(std::span<const StudiedGame> games) {
    ByColor<LossSum> sums;
    for (const StudiedGame& game : games) {
        if (const std::vector<PhaseLoss> phases = phases_of(game); !phases.empty())
            sums[game.color].add(phases.back());
    }
    StudyTable table{{{"Points lost by colour", "games", "a game", "a move"}}};
    for (const Color color : both_colors) {
        if (sums[color].games > 0) table.rows.push_back(sums[color].row(color_name(color)));
    }
    return table;
}

/// A player's rank depends on the board, so a trend across sizes would show only which was played.
/// These are the dated games of the size that has most, or all of its games if none has a date.
std::vector<const StudiedGame*> games_for_trend(std::span<const StudiedGame> games) {
    std::map<std::pair<bool, BoardSize>, std::vector<const StudiedGame*>> groups;
    for (const StudiedGame& game : games)
        groups[{!game.day.empty(), game.subject.game.size()}].push_back(&game);
    return std::max_element(groups.begin(), groups.end(),
                            [](const auto& left, const auto& right) {
                                return std::pair{left.second.size(), left.first} <
                                       std::pair{right.second.size(), right.first};
                            })
        ->second;
}

std::string period_name(std::span<const StudiedGame* const> games, std::size_t first,
                        std::size_t last) {
    const std::string& day = games[first]->day;
    if (day.empty()) return fmt::format("Undated, {} to {}", first + 1, last + 1);
    return day == games[last]->day ? day : fmt::format("{} to {}", day, games[last]->day);
}

/// None if some period has too few moves for a rank.
std::optional<StudyTable> trend_table(std::span<const StudiedGame* const> games,
                                      std::size_t periods) {
    StudyTable table{
        {{fmt::format("Rank on {} over time", to_string(games.front()->subject.game.size())),
          "games", "rank", "likely"}}};
    for (std::size_t period = 0; period < periods; ++period) {
        const std::size_t first = period * games.size() / periods;
        const std::size_t end = (period + 1) * games.size() / periods;
        std::vector<play::RankEvidence> evidence;
        for (const StudiedGame* game : games.subspan(first, end - first))
            evidence.push_back(game->study.rank);
        const std::optional<play::RankRange> rank = rank_from(evidence);
        if (!rank) return std::nullopt;
        table.rows.push_back({period_name(games, first, end - 1), std::to_string(end - first),
                              play::nearest_rank_name(rank->middle),
                              fmt::format("{} to {}", play::nearest_rank_name(rank->low),
                                          play::nearest_rank_name(rank->high))});
    }
    return table;
}

} // namespace

std::vector<StudyTable> study_tables(const Study& study) {
    const std::vector<StudiedGame>& games = study.selection.games;
    std::vector<StudyTable> tables{kinds_table(study), phases_table(games), colors_table(games)};
    const std::vector<const StudiedGame*> series = games_for_trend(games);
    if (series.size() < fewest_games_of_a_trend) return tables;
    for (auto periods = std::clamp<std::size_t>(series.size() / games_of_a_period, 2, most_periods);
         periods > 1; --periods) {
        if (std::optional<StudyTable> table = trend_table(series, periods)) {
            tables.push_back(std::move(*table));
            break;
        }
    }
    return tables;
}

} // namespace kosumi::review
