#include "kosumi/scoring/analysis_request.hpp"

#include "kosumi/scoring/stage.hpp"
#include "kosumi/search/counting.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

/// Whether the network sees the same owners as the count, and yet a far better result for the side
/// to move. Its lead is then simply wrong, and a search would only repeat the error.
bool expects_gain_from_nothing(const Position& position, const Evaluation& count,
                               const nn::Evaluator& evaluator) {
    // Neutral points and a protective move or two can really be gained.
    constexpr float small_gain = 5;
    // The count by ownership knows nothing of a seki's eyes.
    constexpr float same_count = 2;
    Evaluation evaluation = evaluator.evaluate(position, Symmetry{});
    if (evaluation.lead < count.lead + small_gain) return false;
    search::count_if_clear(position, evaluation);
    return std::abs(evaluation.lead - count.lead) <= same_count;
}

} // namespace

std::optional<Evaluation> final_count(const Game& game, Color mover, Scorer& scorer) {
    if (!game.is_over() && !game.has_just_passed(opponent(mover))) return std::nullopt;
    const Status& status = scorer.status(game);
    const Count count = count_game(game, status);
    if (!is_finished(game, status, count)) return std::nullopt;
    Evaluation result = search::counted_result(sign(mover) * count.black_margin());
    for (const Color color : both_colors) {
        for (const Point point : owned_points(game.board(), status, count, color)) {
            result.ownership[point] = color == mover ? 1.0F : -1.0F;
        }
    }
    return result;
}

search::Request for_analysis(search::Request request, const Game& game, Color mover,
                             Scorer& scorer) {
    request.tries_every_move = !request.bans.empty();
    request.final_count = final_count(game, mover, scorer);
    if (request.final_count && request.bans.empty() &&
        (game.is_over() || expects_gain_from_nothing(game.position(mover), *request.final_count,
                                                     scorer.evaluator()))) {
        request.bans.push_back(search::Ban::of_all_but(mover, PointSet{Move::pass().point()}));
    }
    return request;
}

} // namespace kosumi::scoring
