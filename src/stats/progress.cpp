#include "kosumi/stats/progress.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

/// Negative if the person gave them.
int stones_taken(const records::Entry& game) {
    return game.info.engine_color == Color::white ? game.handicap : -game.handicap;
}

/// One step more (1) or less (-1) in the person's favour. Empty if the board has no room for it.
std::string next_handicap(const records::Entry& game, int step) {
    int stones = stones_taken(game) + step;
    if (std::abs(stones) == 1) stones += step;
    if (stones == 0) return "an even game";
    if (std::abs(stones) > max_fixed_handicap(game.size)) return "";
    return fmt::format("{} {} stones", stones > 0 ? "taking" : "giving", std::abs(stones));
}

std::string level_at(int rank) {
    const bool exists = rank >= 0 && rank < std::ssize(records::level_names);
    return std::string{exists ? records::level_names.at(rank) : ""};
}

std::string either(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + ", or " + second;
}

std::string after_wins(const records::Entry& game, int rank) {
    std::string harder = level_at(rank + 1);
    if (game.handicap > 0)
        return either(next_handicap(game, -1), stones_taken(game) < 0 ? harder : "");
    if (max_fixed_handicap(game.size) == 0) return harder;
    return harder.empty() ? "giving Kosumi a handicap" : harder + ", with a handicap at first";
}

/// Always a fixed level, because auto would make up for another handicap.
std::string after_auto(const records::Entry& game, int strength, bool has_won) {
    constexpr int step = records::normal_strength;
    if (has_won) return level_at(strength / step + 1);
    if (strength > records::easy_strength) return level_at((strength - 1) / step);
    const std::string handicap = next_handicap(game, 1);
    return handicap.empty() ? "" : level_at(0) + ", " + handicap;
}

std::string suggestion(const records::Entry& game, bool has_won) {
    if (game.info.easiest_level == records::auto_level && game.info.strength) {
        return after_auto(game, *game.info.strength, has_won);
    }
    const int rank = records::level_rank(game.info.easiest_level);
    if (rank < 0) return "";
    return has_won ? after_wins(game, rank) : either(next_handicap(game, 1), level_at(rank - 1));
}

std::string advice(const History& history) {
    const records::Entry& last = *history.back();
    const records::Outcome outcome = last.info.outcome();
    const auto breaks_streak = [&](const records::Entry* game) {
        return game->info.outcome() != outcome || stones_taken(*game) != stones_taken(last) ||
               game->info.easiest_level != last.info.easiest_level;
    };
    const auto streak =
        std::find_if(history.rbegin(), history.rend(), breaks_streak) - history.rbegin();
    if (streak < streak_worth_advice || outcome == records::Outcome::draw) return "";

    const bool has_won = outcome == records::Outcome::win;
    const std::string next = suggestion(last, has_won);
    if (next.empty()) return "";
    return fmt::format("  {} {} in a row at {}. Try {}.\n", streak, has_won ? "wins" : "losses",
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
