#pragma once

#include "kosumi/board/board.hpp"
#include "kosumi/board/evaluation.hpp"

namespace kosumi::search {

/// How the game may end from one position, averaged over the tree below it.
struct Forecast {
    ByPoint<float> ownership{};
    /// How far the tree's positions disagree about each point.
    ByPoint<float> ownership_deviation{};
    /// The standard deviation of the final score. Unlike the spread of the playouts' leads, it
    /// includes all that can still happen after the end of a playout.
    double score_deviation = 0;
    double no_result = 0;
};

/// Without a tree.
Forecast forecast_of(const Evaluation& evaluation, const Board& board);

} // namespace kosumi::search
