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
    /// The stones and room of the groups that were presumed dead, but live if they move first.
    PointSet unsettled;
    /// For each colour, the moves that would lose a seki.
    ByColor<PointSet> seki_losing_moves;
    /// The stones that reading took to be alive. If one of them dies, none of the above holds.
    PointSet premises;

    PointSet stones() const { return alive | dead | seki | not_dead; }
};

/// What the network thinks of the stones before they are read.
struct Presumptions {
    /// A chain with too much room to be read serves as a wall for the others, unless it is dead.
    PointSet dead{};
    /// The stones that it is sure about. They are read only briefly.
    PointSet certain{};
};

/// Reads out the chains that are enclosed, spending steps from `budget`.
Proofs prove_stones(const Board& board, Counting counting, const Presumptions& presumed,
                    std::int64_t& budget);

} // namespace kosumi::scoring
