#include "kosumi/nn/evaluator.hpp"

#include <cmath>

namespace kosumi::nn {

std::int64_t Evaluator::affordable(std::int64_t playouts, BoardSize size) const {
    if (!is_costly(size)) return playouts;
    return std::max<std::int64_t>(1, std::llround(static_cast<double>(playouts) / cost(size)));
}

Evaluation Evaluator::average(const Position& position, int count, int first) const {
    const float share = 1.0F / static_cast<float>(count);
    Evaluation mean;
    for (int i = 0; i < count; ++i)
        add_share(mean, evaluate(position, Symmetry{first + i}), share, position.board);
    return mean;
}

void add_share(Evaluation& mean, const Evaluation& part, float share, const Board& board) {
    mean.win_rate += share * part.win_rate;
    mean.lead += share * part.lead;
    mean.win_slope += share * part.win_slope;
    if (part.win_rate_error)
        mean.win_rate_error = mean.win_rate_error.value_or(0) + share * *part.win_rate_error;
    if (part.score_deviation)
        mean.score_deviation = mean.score_deviation.value_or(0) + share * *part.score_deviation;
    mean.no_result += share * part.no_result;
    for (const Point point : board.points() | PointSet{Move::pass().point()}) {
        mean.policy[point] += share * part.policy[point];
        mean.ownership[point] += share * part.ownership[point];
    }
}

} // namespace kosumi::nn
