#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/search/evaluator.hpp"

namespace kosumi::scoring {

/// Stones that are neither dead nor in seki are alive.
struct Status {
    PointSet dead{};
    PointSet seki{};
    /// The expected owner of each point, from -1 (White) to 1 (Black).
    ByPoint<float> ownership{};
};

/// A quick judgement takes the network's word. A thorough one can take a twentieth of a second.
enum class Care { quick, thorough };

/// Judges the board as two players would who have just passed. The answer depends on the stones
/// alone (and on whether the rules remove any), so it is the same on every call.
Status judge_stones(const Board& board, const Rules& rules, const search::Evaluator& evaluator,
                    Care care = Care::thorough);

} // namespace kosumi::scoring
