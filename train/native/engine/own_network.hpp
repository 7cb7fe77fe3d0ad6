#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/nn/rank_model.hpp"
#include "kosumi/play/network_evaluator.hpp"

#include <cmath>

namespace kosumi::training {

/// The network of release 1.0.0. It is quick, and since it never changes, neither do the shards.
inline const play::NetworkEvaluator& own_evaluator() {
    static const auto evaluator = play::NetworkEvaluator::of(nn::embedded_rank_judge());
    return evaluator;
}

inline Evaluation own_evaluation(const Position& position, Random& random) {
    return own_evaluator().evaluate(position, Symmetry{random.below(Symmetry::count)});
}

/// Leaves out the moves whose policy is under `least`. A pass if none is left.
inline Move sample_policy(const Evaluation& evaluation, const PointSet& moves, double temperature,
                          float least, Random& random) {
    Move chosen;
    WeightedDraw draw{random};
    for (const Point point : moves) {
        if (evaluation.policy[point] < least) continue;
        const double weight = std::pow(evaluation.policy[point], 1 / temperature);
        if (draw.takes(weight)) chosen = point;
    }
    return chosen;
}

} // namespace kosumi::training
