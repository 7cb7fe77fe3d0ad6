#pragma once

#include "kosumi/records/game_info.hpp"

#include <filesystem>

/// What reviews found in each player's games, for the trend in the statistics.
namespace kosumi::records {

struct LoggedReview {
    std::string player{};
    /// Identifies the game, so that every review of it has the same key.
    std::string game{};
    /// In Unix milliseconds.
    std::int64_t played = 0;
    BoardSize size{};
    /// How many moves the player made, at least one.
    int moves = 0;
    double points_lost = 0;
};

/// `LoggedReview::game` for a game that Kosumi saved.
std::string review_key(const GameInfo& info);

// These throw an InputError.

/// In the order in which the games were played.
std::vector<LoggedReview> logged_reviews(const std::filesystem::path& data_folder);
/// Replaces an earlier review of the same game for the same player.
void log_review(const std::filesystem::path& data_folder, const LoggedReview& review);

} // namespace kosumi::records
