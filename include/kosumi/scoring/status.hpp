#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::scoring {

/// Stones that are neither dead nor in seki are alive.
struct Status {
    PointSet dead{};
    PointSet seki{};
    /// The expected owner of each point, from -1 (White) to 1 (Black).
    ByPoint<float> ownership{};
    /// The stones and points whose owner exact reading has settled, whatever the network thinks.
    PointSet proved{};
    /// For each colour, the moves that are proved to lose a seki.
    ByColor<PointSet> seki_losing_moves{};
    /// Whether a clock allowed less reading than usual.
    bool was_cut_short = false;
};

/// A quick judgement takes the network's word. A thorough one reads the enclosed groups out.
enum class Care { quick, thorough };

/// Judges the board as two players would who have just passed. The answer depends on the stones
/// alone (and on the rules), so it is the same on every call.
Status judge_stones(const Board& board, const Rules& rules, const nn::Evaluator& evaluator,
                    Care care = Care::thorough);
/// The same under a clock: it looks and reads less if it has to, to be done in about this time.
Status judge_stones(const Board& board, const Rules& rules, const nn::Evaluator& evaluator,
                    Care care, double seconds);

} // namespace kosumi::scoring
