#pragma once

#include "kosumi/explain/move_judge.hpp"

#include <string>

namespace kosumi::explain {

/// Why one move is worse than another.
struct Reason {
    /// Which stones or which area the points are lost in, and what the opponent can now do. What is
    /// read out is said plainly, and what the search only expects is said to be so.
    std::vector<std::string> sentences{};
    /// Where the most points are lost. Empty if they are spread over the board.
    PointSet area{};
    /// The stones of either colour in that area whose fate changes.
    PointSet stones{};
};

/// Both trials are of `mover`'s moves on this board.
Reason reason_against(const Board& board, Color mover, const Trial& played, const Trial& better);

} // namespace kosumi::explain
