#include "kosumi/stats/progress.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi::stats {
namespace {

/// One player's counted games on one board size, oldest first.
using History = std::vector<const records::Entry*>;

constexpr int streak_worth_advice = 4;

std::string auto_trend(const History& history) {
    constexpr std::size_t longest = 16;
    std::vector<int> strengths;
    for (const records::Entry* const game : history) {
        if (game->info.strength) strengths.push_back(*game->info.strength);
    }
    if (strengths.empty()) return "";
    const std::span latest = std::span{strengths}.last(std::min(strengths.size(), longest));
    return fmt::format("  Auto played at (easy is {}, normal {}, hard {}): {}{}\n",
                       records::easy_strength, records::normal_strength, records::hard_strength,
                       latest.size() < strengths.size() ? "... " : "", fmt::join(latest, " "));
}

/// The stones that the person took. Those that they gave count as none.
int stones_taken(const records::Entry& game) {
    return game.info.engine_color == Color::white ? game.handicap : 0;
}

std::string after_wins(const records::Entry& game, int rank) {
    const int stones = stones_taken(game);
    if (stones > 2) return fmt::format("Try taking {} stones.", stones - 1);
    if (stones == 2) return "Try an even game.";
    if (rank + 1 < std::ssize(records::level_names)) {
        return fmt::format("Try {}{}.", records::level_names.at(rank + 1),
                           max_fixed_handicap(game.size) > 0 ? ", with a handicap at first" : "");
    }
    return max_fixed_handicap(game.size) > 0 ? "Try giving Kosumi a handicap." : "";
}

std::string after_losses(const records::Entry& game, int rank) {
    const int stones = std::max(2, stones_taken(game) + 1);
    const std::string easier{rank > 0 ? records::level_names.at(rank - 1) : ""};
    if (stones > max_fixed_handicap(game.size)) return easier.empty() ? "" : "Try " + easier + ".";
    return fmt::format("Try taking {} stones{}.", stones, easier.empty() ? "" : ", or " + easier);
}

std::string advice(const History& history) {
    const records::Entry& last = *history.back();
    const records::Outcome outcome = last.info.outcome();
    const auto breaks_streak = [&](const records::Entry* game) {
        return game->info.outcome() != outcome || game->handicap != last.handicap ||
               game->info.easiest_level != last.info.easiest_level;
    };
    const auto streak =
        std::find_if(history.rbegin(), history.rend(), breaks_streak) - history.rbegin();
    if (streak < streak_worth_advice || outcome == records::Outcome::draw) return "";

    const bool has_won = outcome == records::Outcome::win;
    int rank = records::level_rank(last.info.easiest_level);
    if (last.info.easiest_level == records::auto_level && last.info.strength) {
        // The fixed level just beaten, or the one just lost to.
        constexpr int step = records::normal_strength;
        rank = (*last.info.strength + (has_won ? 0 : step - 1)) / step;
    }
    if (rank < 0) return "";
    const std::string next = has_won ? after_wins(last, rank) : after_losses(last, rank);
    if (next.empty()) return "";
    return fmt::format("  {} {} in a row at {}. {}\n", streak, has_won ? "wins" : "losses",
                       last.info.easiest_level, next);
}

} // namespace

std::string progress_notes(const std::vector<records::Entry>& entries) {
    std::map<std::pair<std::string, int>, History> histories;
    for (const records::Entry* const game : records::counted_games(entries)) {
        histories[{game->info.player, game->size}].push_back(game);
    }
    std::string text;
    for (const auto& [key, history] : histories) {
        const std::string notes = auto_trend(history) + advice(history);
        if (notes.empty()) continue;
        text += fmt::format("\n{0} on {1}x{1}:\n{2}", printable(key.first), key.second, notes);
    }
    return text;
}

} // namespace kosumi::stats
