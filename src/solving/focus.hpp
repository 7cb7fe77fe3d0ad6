#pragma once

#include "kosumi/board/board.hpp"

namespace kosumi::solving {

/// What a local search plays for, and where.
struct Focus {
    /// The stones of both colours that are fought over.
    PointSet stones{};
    PointSet area{};
    /// Whether it was set as a problem, so that the best move is likely to be a clever one.
    bool is_problem = false;
};

/// The fight around `points`. With none, all the stones are one problem.
Focus focus_on(const Board& board, const PointSet& points);

} // namespace kosumi::solving
