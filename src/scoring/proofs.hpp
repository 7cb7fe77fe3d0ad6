#pragma once

#include "kosumi/board/board.hpp"
#include "kosumi/board/rules.hpp"

namespace kosumi::scoring {

/// What exact reading shows about the stones, whichever side moves first.
struct Proofs {
    PointSet alive;
    PointSet dead;
    PointSet seki;
    /// Alive or in seki, where reading could not tell which.
    PointSet not_dead;
    /// For each colour, the moves that would lose a seki.
    ByColor<PointSet> seki_losing_moves;

    PointSet stones() const { return alive | dead | seki | not_dead; }
};

/// Reads out the chains among `wanted` that are enclosed, spending steps from `budget`.
///
/// A chain with too much room to be read serves as a wall for the others, unless it is among
/// `presumed_dead`. That is all that the network's opinion decides.
Proofs prove_stones(const Board& board, Counting counting, const PointSet& wanted,
                    const PointSet& presumed_dead, std::int64_t& budget);

} // namespace kosumi::scoring
