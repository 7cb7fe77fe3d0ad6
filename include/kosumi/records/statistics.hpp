#pragma once

#include "kosumi/records/archive.hpp"

namespace kosumi::records {

/// One player's results on one board size at one level.
struct Standing {
    std::string player{};
    BoardSize size{};
    std::string level{};
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// Wins in a row. A loss or a draw ends a streak.
    int current_streak = 0;
    int best_streak = 0;
    /// Oldest first.
    std::vector<Outcome> outcomes{};
    /// As `stones_taken` gives it. Always 0 where handicaps are not told apart.
    int handicap = 0;

    /// Wins over all counted games, draws included.
    double win_rate() const {
        return static_cast<double>(wins) / static_cast<double>(outcomes.size());
    }
};

/// The person's handicap stones, negative if the person gave them.
int stones_taken(const Entry& game);
/// "taking 4 stones", "giving 2 stones" or "an even game".
std::string describe_handicap(int stones_taken);

/// The games that count, in the order of their results.
std::vector<const Entry*> counted_games(const std::vector<Entry>& entries);

/// Ordered by player, size and level. Each has at least one counted game, and the player's latest
/// spelling.
std::vector<Standing> standings(const std::vector<Entry>& entries);
/// The same, with a row of its own for each handicap.
std::vector<Standing> standings_by_handicap(const std::vector<Entry>& entries);

/// "3 wins, 1 loss; streak 2, best 2".
std::string describe(const Standing& standing);

} // namespace kosumi::records
