#include "kosumi/nn/evaluator.hpp"

#include <cmath>

namespace kosumi::nn {

std::int64_t Evaluator::affordable(std::int64_t playouts, BoardSize size) const {
    if (!is_costly(size)) return playouts;
    return std::max<std::int64_t>(1, std::llround(static_cast<double>(playouts) / cost(size)));
}

Evaluation Evaluator::average(const Position& position, int count, int first) const {
    const float weight = 1.0F / static_cast<float>(count);
    const PointSet moves = position.board.points() | PointSet{Move::pass().point()};
    Evaluation mean;
    for (int i = 0; i < count; ++i) {
        const Evaluation one = evaluate(position, Symmetry{first + i});
        mean.win_rate += weight * one.win_rate;
        mean.lead += weight * one.lead;
        mean.win_slope += weight * one.win_slope;
        if (one.win_rate_error)
            mean.win_rate_error = mean.win_rate_error.value_or(0) + weight * *one.win_rate_error;
        if (one.score_deviation) {
            mean.score_deviation = mean.score_deviation.value_or(0) + weight * *one.score_deviation;
        }
        mean.no_result += weight * one.no_result;
        for (const Point point : moves) {
            mean.policy[point] += weight * one.policy[point];
            mean.ownership[point] += weight * one.ownership[point];
        }
    }
    return mean;
}

} // namespace kosumi::nn
