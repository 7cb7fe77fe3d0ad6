#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::solving {

/// The network, made to play for one fight: its moves are kept to an area, and its win rate is
/// replaced by how much of the fight's stones and their surroundings the mover will own.
class LocalEvaluator final : public nn::Evaluator {
public:
    /// The score that changes the odds of "winning" by a factor of e. A stone changing hands is 2.
    static constexpr float score_scale = 8;

    /// The game's position is taken to be even, halfway between the two sides' moving first.
    LocalEvaluator(const nn::Evaluator& network, const Game& game, const PointSet& stones,
                   const PointSet& area);

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override;

private:
    float score_of(const Evaluation& evaluation) const;

    const nn::Evaluator& network_;
    PointSet area_;
    PointSet counted_;
    ByPoint<float> weights_;
    float even_score_for_black_ = 0;
};

} // namespace kosumi::solving
