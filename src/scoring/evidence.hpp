#pragma once

#include "kosumi/search/evaluator.hpp"

namespace kosumi::scoring {

/// What is known about the stones before any is declared dead.
struct Evidence {
    /// The network's opinion and Benson's proof.
    Evidence(const Board& board, const search::Evaluator& evaluator);
    /// Reads out the enclosed fights that are in doubt.
    void read_fights(const Board& board);

    bool is_in_doubt(const PointSet& stones) const;

    /// From -1 (White) to 1 (Black).
    ByPoint<float> ownership;
    /// Both colours' stones and the territory inside them.
    PointSet pass_alive;
    PointSet safe;
    PointSet doomed;
};

} // namespace kosumi::scoring
