#pragma once

#include "kosumi/board/types.hpp"

#include <optional>

namespace kosumi {

/// A judgement of a position, from the side of the player to move.
struct Evaluation {
    /// Sums to 1 over the legal moves. Index it with Move::point(), for the pass too.
    ByPoint<float> policy;
    /// From -1 (the opponent's in the end) to 1 (the mover's).
    ByPoint<float> ownership;
    float win_rate = 0;
    /// In points, komi included.
    float lead = 0;
    /// How much a point of lead adds to the logarithm of the odds of winning, if that is known.
    float win_slope = 0;
    /// How far the win rate is likely to be off, if the judge can tell.
    std::optional<float> win_rate_error{};
    /// The standard deviation of the final score, if the judge can tell.
    std::optional<float> score_deviation{};
    /// The chance of a cycle that leaves the game without a result.
    float no_result = 0;
};

} // namespace kosumi
