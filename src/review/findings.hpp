#pragma once

#include "kosumi/review/study.hpp"

/// The statistics of a report: what the reviews of many games bear out.
namespace kosumi::review {

/// A weakness must show in this many games, and have as many examples that stand a longer search.
inline constexpr int fewest_games_of_a_weakness = 3;

/// None from too few moves.
std::optional<play::RankRange> rank_from(std::span<const play::RankEvidence> games);

/// In points for each of the player's moves, with an error that takes the games as independent.
Estimate cost_per_move(std::span<const StudiedGame> games, Weakness kind);

/// One for each kind, without examples, in the order of `put_in_order`.
std::vector<Finding> findings_in(std::span<const StudiedGame> games,
                                 const std::optional<play::RankRange>& rank);

/// The weaknesses by how far they exceed the peers' cost, and then the rest by their cost.
void put_in_order(std::vector<Finding>& findings);

} // namespace kosumi::review
