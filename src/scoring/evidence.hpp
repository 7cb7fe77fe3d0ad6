#pragma once

#include "kosumi/nn/evaluator.hpp"
#include "proofs.hpp"

namespace kosumi::scoring {

/// What is known about the stones before any is declared dead.
struct Evidence {
    /// Asks the network who will own each point, and finds what is pass-alive. More symmetries
    /// give a steadier answer.
    Evidence(const Board& board, const nn::Evaluator& evaluator, int symmetries);

    /// Overrules the network wherever reading has an answer.
    void accept(const Board& board, const Proofs& proofs);

    /// The chains that the opponent is expected to own.
    PointSet likely_dead(const Board& board) const;
    /// The chains whose fate the network is sure of.
    PointSet certain_stones(const Board& board) const;
    /// Whether the network is less than sure that these stones all live, or all die.
    bool is_in_doubt(const PointSet& stones) const;

    /// From -1 (White) to 1 (Black).
    ByPoint<float> ownership;
    /// The stones and points whose owner is proved.
    PointSet proved;
    /// The stones that are proved not to die, though they may lack two eyes.
    PointSet eyeless_survivors;
};

} // namespace kosumi::scoring
