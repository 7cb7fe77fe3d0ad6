#include "kosumi/search/balance.hpp"

#include "kosumi/support/math.hpp"

#include <cmath>
#include <utility>

namespace kosumi::search {
namespace {

float shift_for(const Position& root, float lead, const SearchParams& params) {
    if (std::abs(lead) < params.lopsided_lead) return 0;
    // The networks have not been trained with more.
    const double largest_komi = root.board.area() / 6.0 + 10;
    const double komi = root.area_komi();
    // A shift beyond a float's range would make every lead NaN.
    constexpr double absurd_komi = 1e6;
    if (std::abs(komi) > absurd_komi) return 0;
    const double even_komi =
        std::clamp(komi + sign(root.to_move) * double{lead}, -largest_komi, largest_komi);
    // An even number keeps the parity of an area count.
    return static_cast<float>(2 * std::round((even_komi - komi) / 2));
}

} // namespace

Balance::Balance(const nn::Evaluator& evaluator, const Position& root, const SearchParams& params,
                 std::optional<float> known_lead) {
    if (std::isinf(params.suited_to(evaluator).lopsided_lead)) return;
    if (known_lead) {
        shift_ = shift_for(root, *known_lead, params);
        return;
    }
    // An estimate is rough while the game that is shown is far from even.
    constexpr int most_estimates = 3;
    constexpr float near_enough = 10;
    for (int estimate = 0; estimate < most_estimates; ++estimate) {
        const float lead = restored(evaluator.evaluate(shown(root), Symmetry{}), root).lead;
        const float before = std::exchange(shift_, shift_for(root, lead, params));
        if (std::abs(shift_ - before) < near_enough) break;
    }
}

Position Balance::shown(Position position) const {
    position.komi += shift_;
    return position;
}

Evaluation Balance::restored(Evaluation evaluation, const Position& position) const {
    if (shift_ == 0) return evaluation;
    evaluation.lead += static_cast<float>(sign(position.to_move)) * shift_;
    evaluation.win_rate = portable::sigmoid(evaluation.win_slope * evaluation.lead);
    return evaluation;
}

} // namespace kosumi::search
