#include "outputs.hpp"

#include "kosumi/support/math.hpp"

#include <cmath>
#include <limits>

namespace kosumi::katago {
namespace {

/// A damaged network may overflow in any position, and a NaN must not reach the search.
float bounded(float value) {
    return std::isnan(value) ? 0 : std::clamp(value, -1000.0F, 1000.0F);
}

float softplus(float x) {
    return x > 20 ? x : portable::log(1 + portable::exp(x));
}

void fill_points(const Logits& logits, const Position& position, const nn::Effort& effort,
                 Evaluation& evaluation) {
    const Board& board = position.board;
    const auto logit = [&](std::size_t row) {
        const float usual = bounded(logits.policy[row]);
        return usual + effort.optimism * (bounded(logits.optimistic_policy[row]) - usual);
    };
    ByPoint<float>& policy = evaluation.policy;
    PointSet legal{Move::pass().point()};
    float highest = policy[Move::pass().point()] = logit(logits.policy.size() - 1);
    for (const Point point : board.points()) {
        const long row = row_of(point, board.size(), effort.symmetry);
        evaluation.ownership[point] = portable::tanh(bounded(logits.ownership[row]));
        if (!board.is_legal(position.to_move, point) || position.repeating_points.contains(point))
            continue;
        legal.insert(point);
        highest = std::max(highest, policy[point] = logit(row));
    }
    float total = 0;
    for (const Point point : legal) total += policy[point] = portable::exp(policy[point] - highest);
    for (const Point point : legal) policy[point] /= total;
}

void fill_outcome(const Logits& logits, const Rules& rules, Outputs& outputs) {
    const bool may_be_void =
        rules.repetition == Repetition::simple_ko || rules.counting == Counting::territory;
    std::array<float, 3> shares{};
    std::transform(logits.outcome.begin(), logits.outcome.end(), shares.begin(), bounded);
    if (!may_be_void) shares[2] = std::numeric_limits<float>::lowest();
    const float highest = *std::max_element(shares.begin(), shares.end());
    for (float& share : shares) share = portable::exp(share - highest);
    const float total = shares[0] + shares[1] + shares[2];
    outputs.evaluation.no_result = shares[2] / total;
    outputs.evaluation.win_rate = (shares[0] + shares[2] / 2) / total;
}

void fill_scores(const Logits& logits, const Model& model, Outputs& outputs) {
    const ScoreFactors& factors = model.factors;
    const auto raw = [&](std::size_t index) { return bounded(logits.scores.at(index)); };
    // A game without result counts as a margin of nothing.
    const float decided = 1 - outputs.evaluation.no_result;
    const float score = bounded(raw(0) * factors.score);
    const float deviation = bounded(softplus(raw(1)) * factors.score_deviation);
    outputs.score = decided * score;
    outputs.squared_score = decided * (score * score + deviation * deviation);
    outputs.evaluation.score_deviation =
        std::sqrt(std::max(0.0F, outputs.squared_score - outputs.score * outputs.score));
    outputs.evaluation.lead = decided * bounded(raw(2) * factors.lead);

    const int version = model.description.version;
    if (version < 9) return;
    const auto error = [&](float logit, float squared_factor, float factor_of_version_9) {
        if (version == 9) return softplus(logit) * factor_of_version_9;
        const float root = version >= 14 ? softplus(logit / 2) : std::sqrt(softplus(logit));
        return root * std::sqrt(squared_factor);
    };
    outputs.time_left = softplus(raw(3)) * factors.time_left;
    outputs.value_error = error(raw(4), factors.squared_value_error, 1);
    outputs.score_error = error(raw(5), factors.squared_score_error, 10);
    outputs.evaluation.win_rate_error = std::min(*outputs.value_error / 2, 1.0F);
}

} // namespace

Outputs outputs_of(const Logits& logits, const Model& model, const Position& position,
                   const nn::Effort& effort) {
    Outputs outputs;
    fill_points(logits, position, effort, outputs.evaluation);
    fill_outcome(logits, position.rules, outputs);
    fill_scores(logits, model, outputs);
    return outputs;
}

} // namespace kosumi::katago
