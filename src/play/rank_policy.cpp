#include "kosumi/play/rank_policy.hpp"

#include "kosumi/nn/rank_model.hpp"

namespace kosumi::play {

RankPolicy::RankPolicy(double rank, std::string_view kernel)
    : evaluator_{
          NetworkEvaluator::of(nn::steered_to_rank(nn::embedded_rank_model(), rank), kernel)} {}

ByPoint<float> RankPolicy::operator()(Position position, int symmetries, int first) const {
    position.komi = 0;
    position.rules.counting = Counting::area;
    return evaluator_.average(position, symmetries, first).policy;
}

} // namespace kosumi::play
