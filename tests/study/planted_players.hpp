#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/review/game_study.hpp"

namespace kosumi::test {

struct PlantedPlayer {
    /// None for a player who is as sound as the opponent.
    std::optional<review::Weakness> weakness{};
    /// The chance of a habit that could show at any turn: a pass, a small move or a needless one.
    double frequency = 0.15;
    /// Both sides draw their moves from this model of people, or if it is null from the network.
    const play::RankPolicy* person = nullptr;
};

/// A game without any search, in which `color` has a bad habit. The habits are rules for choosing a
/// move, and know nothing of how a review tells one kind of mistake from another.
Game planted_game(const PlantedPlayer& player, Color color, BoardSize size,
                  const nn::Evaluator& network, std::uint64_t seed);

} // namespace kosumi::test
