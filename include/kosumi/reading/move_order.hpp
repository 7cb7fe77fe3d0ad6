#pragma once

#include "kosumi/reading/candidates.hpp"

namespace kosumi::reading {

/// Guesses which move wins, and learns from every situation that is solved. The same local shapes
/// come up thousands of times in one fight, so what wins in one branch is soon tried first in all
/// the others. A bad guess costs time, and never changes a result.
class MoveOrder {
public:
    struct Guess {
        Cell move;
        /// The move with a small, a medium and a large part of its surroundings.
        std::array<std::uint16_t, 3> patterns;
        /// The logarithm of its probability, give or take a constant.
        float score;
    };

    explicit MoveOrder(const Arena& arena);

    /// The pass, and then each candidate. Valid until the next call.
    std::span<const Guess> guess(const Situation& situation, const Survey& survey,
                                 const Candidates& candidates);
    /// One step of gradient descent towards the move that won among the latest guesses.
    void learn(Cell winning_move);

private:
    const Arena& arena_;
    /// For each cell, its neighbours and the cells diagonal to it.
    std::array<Cells, most_cells> surroundings_{};
    /// For each pattern.
    std::vector<float> weights_;
    std::vector<Guess> guesses_;
};

} // namespace kosumi::reading
