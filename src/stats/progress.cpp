#include "progress.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/records/advice.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/records/strength.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kosumi::stats {
namespace {

/// One player's counted games on one board size, oldest first.
using History = std::vector<const records::Entry*>;

/// The latest rating, and a few from along the way.
std::string rating_trend(const History& history) {
    constexpr std::size_t fewest_games = 3;
    constexpr std::size_t most_columns = 6;
    const std::vector<records::Rating> ratings = records::ratings(history);
    if (ratings.size() < fewest_games) return "";
    std::string text = fmt::format("  Rating: {}\n", records::describe(ratings.back().rank));
    const std::size_t columns = std::min(most_columns, ratings.size() / fewest_games);
    if (columns < 2) return text;
    std::array<std::string, 3> rows{"    after game", "    on        ", "    it was    "};
    for (std::size_t column = 1; column <= columns; ++column) {
        const std::size_t games = ratings.size() * column / columns;
        const records::Rating& rating = ratings[games - 1];
        rows[0] += fmt::format("{:>11}", games);
        rows[1] += fmt::format("{:>11}", format_local_time(rating.after->info.changed, "%Y-%m-%d"));
        rows[2] += fmt::format("{:>11}", play::nearest_rank_name(rating.rank.middle));
    }
    return fmt::format("{}{}\n", text, fmt::join(rows, "\n"));
}

std::string auto_trend(const History& history) {
    constexpr std::size_t longest = 14;
    std::vector<std::string> ranks;
    for (const records::Entry* const game : history) {
        if (const std::optional<int> rank = records::auto_rank(game->info, game->size))
            ranks.push_back(play::rank_name(*rank));
    }
    if (ranks.empty()) return "";
    const std::span latest = std::span{ranks}.last(std::min(ranks.size(), longest));
    return fmt::format("  Auto played at: {}{}\n", latest.size() < ranks.size() ? "... " : "",
                       fmt::join(latest, " "));
}

std::string advice(const History& history) {
    const std::string sentence = records::streak_advice(history);
    return sentence.empty() ? "" : fmt::format("  {}\n", sentence);
}

} // namespace

std::string progress_notes(const std::vector<records::Entry>& entries) {
    std::map<std::pair<std::string, BoardSize>, History> histories;
    for (const records::Entry* const game : records::counted_games(entries)) {
        histories[{folded_case(game->info.player), game->size}].push_back(game);
    }
    std::string text;
    for (const auto& [key, history] : histories) {
        const std::string notes = rating_trend(history) + auto_trend(history) + advice(history);
        if (notes.empty()) continue;
        text += fmt::format("\n{0} on {1}:\n{2}", printable(history.back()->info.player),
                            to_string(key.second), notes);
    }
    return text;
}

} // namespace kosumi::stats
