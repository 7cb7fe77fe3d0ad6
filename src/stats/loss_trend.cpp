#include "loss_trend.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::stats {
namespace {

/// With more games than figures, each figure is for a run of games.
std::string loss_figures(std::span<const records::LoggedReview> games) {
    constexpr std::size_t most_figures = 8;
    const std::size_t figures = std::min(games.size(), most_figures);
    std::string text;
    for (std::size_t figure = 0; figure < figures; ++figure) {
        double points = 0;
        int moves = 0;
        for (std::size_t i = games.size() * figure / figures;
             i < games.size() * (figure + 1) / figures; ++i) {
            points += games[i].points_lost;
            moves += games[i].moves;
        }
        text += fmt::format(" {:.1f}", points / moves);
    }
    return text;
}

} // namespace

std::string loss_trends(const std::vector<records::LoggedReview>& reviews) {
    std::map<std::pair<std::string, BoardSize>, std::vector<records::LoggedReview>> histories;
    for (const records::LoggedReview& review : reviews)
        histories[{folded_case(review.player), review.size}].push_back(review);
    std::string text;
    for (const auto& [key, games] : histories) {
        text += fmt::format("  {0} on {1}, {2}:{3}\n", printable(games.back().player),
                            to_string(key.second), count_of(std::ssize(games), "game"),
                            loss_figures(games));
    }
    if (text.empty()) return "";
    return "\nPoints lost a move in reviewed games (newest last; fewer is better):\n" + text;
}

} // namespace kosumi::stats
