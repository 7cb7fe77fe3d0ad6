#include "kosumi/stats/progress.hpp"

#include "kosumi/board/handicap.hpp"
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

constexpr int streak_worth_advice = 4;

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

/// One step more (1) or less (-1) in the person's favour. Empty if the board has no room for it.
std::string next_handicap(const records::Entry& game, int step) {
    int stones = stones_taken(game) + step;
    if (std::abs(stones) == 1) stones += step;
    return std::abs(stones) > max_fixed_handicap(game.size) ? ""
                                                            : records::describe_handicap(stones);
}

/// The level that is one step harder (1) or easier (-1) than one of this rank. Empty if there is
/// none.
std::string next_rank(int rank, int step) {
    constexpr int ranks_per_step = 3;
    const int next =
        std::clamp(rank + step * ranks_per_step, play::weakest_opponent, play::strongest_opponent);
    if (next != rank) return play::rank_name(next);
    return step > 0 ? "hard" : "";
}

/// The same for a level with a name. Below easy come the ranks.
std::string next_level(const records::Entry& game, int step) {
    const std::string& level = game.info.easiest_level;
    if (const std::optional<int> rank = play::opponent_rank(level)) return next_rank(*rank, step);
    const int place = records::level_rank(level) + step;
    if (place < 0) return next_rank(static_cast<int>(play::level_ranks[0].on(game.size)), step);
    return std::string{place < std::ssize(records::level_names) ? records::level_names.at(place)
                                                                : ""};
}

std::string either(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + ", or " + second;
}

std::string after_wins(const records::Entry& game) {
    std::string harder = next_level(game, 1);
    if (game.handicap > 0)
        return either(next_handicap(game, -1), stones_taken(game) < 0 ? harder : "");
    const bool is_small_step = play::opponent_rank(harder).has_value();
    if (is_small_step || max_fixed_handicap(game.size) == 0) return harder;
    return harder.empty() ? "giving Kosumi a handicap" : harder + ", with a handicap at first";
}

/// Auto adapts by itself until it reaches an end of its range. From there only a fixed level helps,
/// because auto would make up for another handicap.
std::string after_auto(const records::Entry& game, int rank, bool has_won) {
    if (has_won) return rank == play::strongest_opponent ? "hard" : "";
    const std::string handicap = next_handicap(game, 1);
    if (rank > play::weakest_opponent || handicap.empty()) return "";
    return play::rank_name(rank) + ", " + handicap;
}

std::string suggestion(const records::Entry& game, bool has_won) {
    if (game.info.easiest_level == records::auto_level) {
        const std::optional<int> rank = records::auto_rank(game.info, game.size);
        return rank ? after_auto(game, *rank, has_won) : "";
    }
    if (!records::is_preset(game.info.easiest_level)) return "";
    return has_won ? after_wins(game) : either(next_handicap(game, 1), next_level(game, -1));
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
        histories[{folded_case(game->info.player), game->size}].push_back(game);
    }
    std::string text;
    for (const auto& [key, history] : histories) {
        const std::string notes = rating_trend(history) + auto_trend(history) + advice(history);
        if (notes.empty()) continue;
        text += fmt::format("\n{0} on {1}x{1}:\n{2}", printable(history.back()->info.player),
                            key.second, notes);
    }
    return text;
}

} // namespace kosumi::stats
