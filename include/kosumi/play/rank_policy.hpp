#pragma once

#include "kosumi/play/network_evaluator.hpp"

namespace kosumi::play {

/// What a person of one rank plays. Thread-safe, and cheap to make.
class RankPolicy {
public:
    /// The model has learnt from 30 kyu to 9 dan; see ranks.hpp. An empty name means the fastest
    /// kernel. Throws an InputError for an unknown one.
    explicit RankPolicy(double rank, std::string_view kernel = {});

    /// The chance of each legal move and of the pass, averaged over `symmetries` ways to turn the
    /// board, starting with number `first`. The komi and the rules play no part.
    ByPoint<float> operator()(Position position, int symmetries = Symmetry::count,
                              int first = 0) const;

private:
    NetworkEvaluator evaluator_;
};

} // namespace kosumi::play
