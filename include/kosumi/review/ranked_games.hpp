#pragma once

#include "kosumi/play/rank_estimate.hpp"
#include "kosumi/review/reviewed_game.hpp"

/// Which games a player's rank is estimated from, and how the estimate is worded.
namespace kosumi::review {

/// With fewer moves by the player, an estimate would span nearly every rank.
inline constexpr int fewest_moves_for_rank = 10;

/// The player's latest games against Kosumi that are long enough to say something, on one board
/// size if the settings name one. Throws an InputError if there is none.
std::vector<std::filesystem::path> latest_games_for_rank(const records::Settings& settings,
                                                         int count);

/// Such as "12k (likely 15k to 9k)", or that there are too few moves.
std::string rank_text(std::span<const play::RankEvidence> games);

/// For a review: a line with the rank that this colour's moves suggest. Empty for a short game.
std::string rank_line(const ReviewedGame& subject, const play::Settings& settings, Color color);

} // namespace kosumi::review
