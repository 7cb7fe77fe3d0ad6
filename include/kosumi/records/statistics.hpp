#pragma once

#include "kosumi/records/archive.hpp"

namespace kosumi::records {

/// One player's results on one board size at one level.
struct Standing {
    std::string player{};
    int size = 0;
    std::string level{};
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// Wins in a row. A loss or a draw ends a streak.
    int current_streak = 0;
    int best_streak = 0;
    /// Oldest first.
    std::vector<Outcome> outcomes{};

    /// Wins over all counted games, draws included.
    double win_rate() const {
        return static_cast<double>(wins) / static_cast<double>(outcomes.size());
    }
};

/// The games that count, in the order of their results.
std::vector<const Entry*> counted_games(const std::vector<Entry>& entries);

/// Ordered by player, size and level. Each has at least one counted game.
std::vector<Standing> standings(const std::vector<Entry>& entries);

/// "3 wins, 1 loss; streak 2, best 2".
std::string describe(const Standing& standing);

} // namespace kosumi::records
