#include "kosumi/records/advice.hpp"

#include "kosumi/board/handicap.hpp"
#include "kosumi/records/statistics.hpp"
#include "kosumi/records/strength.hpp"

#include <fmt/format.h>

namespace kosumi::records {
namespace {

constexpr int streak_worth_advice = 4;

/// One step more (1) or less (-1) in the person's favour. Empty if the board has no room for it.
std::string next_handicap(const Entry& game, int step) {
    int stones = stones_taken(game) + step;
    if (std::abs(stones) == 1) stones += step;
    return std::abs(stones) > max_fixed_handicap(game.size) ? "" : describe_handicap(stones);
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
std::string next_level(const Entry& game, int step) {
    const std::string& level = game.info.easiest_level;
    if (const std::optional<int> rank = play::opponent_rank(level)) return next_rank(*rank, step);
    const int place = play::level_rank(level) + step;
    if (place < 0) return next_rank(static_cast<int>(play::level_ranks[0].on(game.size)), step);
    return std::string{place < std::ssize(play::level_names) ? play::level_names.at(place) : ""};
}

std::string either(const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second : first + ", or " + second;
}

std::string after_wins(const Entry& game) {
    std::string harder = next_level(game, 1);
    if (game.handicap > 0)
        return either(next_handicap(game, -1), stones_taken(game) < 0 ? harder : "");
    const bool is_small_step = play::opponent_rank(harder).has_value();
    if (is_small_step || max_fixed_handicap(game.size) == 0) return harder;
    return harder.empty() ? "giving Kosumi a handicap" : harder + ", with a handicap at first";
}

/// Auto adapts by itself until it reaches an end of its range. From there only a fixed level helps,
/// because auto would make up for another handicap.
std::string after_auto(const Entry& game, int rank, bool has_won) {
    if (has_won) return rank == play::strongest_opponent ? "hard" : "";
    const std::string handicap = next_handicap(game, 1);
    if (rank > play::weakest_opponent || handicap.empty()) return "";
    return play::rank_name(rank) + ", " + handicap;
}

std::string suggestion(const Entry& game, bool has_won) {
    if (game.info.easiest_level == play::auto_level) {
        const std::optional<int> rank = auto_rank(game.info, game.size);
        return rank ? after_auto(game, *rank, has_won) : "";
    }
    if (!play::is_preset(game.info.easiest_level)) return "";
    return has_won ? after_wins(game) : either(next_handicap(game, 1), next_level(game, -1));
}

} // namespace

std::string streak_advice(const std::vector<const Entry*>& history) {
    const Entry& last = *history.back();
    const Outcome outcome = last.info.outcome();
    const auto breaks_streak = [&](const Entry* game) {
        return game->info.outcome() != outcome || stones_taken(*game) != stones_taken(last) ||
               game->info.easiest_level != last.info.easiest_level;
    };
    const auto streak =
        std::find_if(history.rbegin(), history.rend(), breaks_streak) - history.rbegin();
    if (streak < streak_worth_advice || outcome == Outcome::draw) return "";

    const bool has_won = outcome == Outcome::win;
    const std::string next = suggestion(last, has_won);
    if (next.empty()) return "";
    return fmt::format("{} {} in a row at {}. Try {}.", streak, has_won ? "wins" : "losses",
                       last.info.easiest_level, next);
}

} // namespace kosumi::records
