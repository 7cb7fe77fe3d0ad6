#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/play/ranks.hpp"

#include <vector>

namespace kosumi::play {

/// What one side's moves in one game say about that player's rank.
struct RankEvidence {
    /// How many moves were looked at. Passes are left out.
    int moves = 0;
    /// For each rank from `lowest_rank` on, apart from a constant.
    std::array<double, highest_rank + 1> log_likelihood{};
};

/// Finds the rank whose players would most likely have chosen the moves that someone played.
class RankEstimator {
public:
    /// An empty name means the fastest kernel.
    explicit RankEstimator(std::string_view kernel = {});

    RankEvidence examine(const Game& game, Color color) const;

private:
    std::vector<RankPolicy> policies_;
};

/// From any number of games by one player.
RankRange estimate_rank(std::span<const RankEvidence> games);

} // namespace kosumi::play
