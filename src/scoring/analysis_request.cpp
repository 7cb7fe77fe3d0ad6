#include "analysis_request.hpp"

#include "stage.hpp"

namespace kosumi::scoring {

std::optional<Evaluation> final_count(const Game& game, Color mover, Scorer& scorer) {
    if (!game.is_over() && !game.has_just_passed(opponent(mover))) return std::nullopt;
    const Status& status = scorer.status(game);
    const Count count = count_game(game, status);
    if (!is_finished(game, status, count)) return std::nullopt;
    Evaluation result = search::counted_result(sign(mover) * count.black_margin());
    for (const Color color : both_colors) {
        for (const Point point :
             (game.board().stones(color) - status.dead) | count.territory[color]) {
            result.ownership[point] = color == mover ? 1.0F : -1.0F;
        }
    }
    return result;
}

search::Request for_analysis(search::Request request, const Game& game, Color mover,
                             Scorer& scorer) {
    request.tries_every_move = !request.bans.empty();
    request.final_count = final_count(game, mover, scorer);
    return request;
}

} // namespace kosumi::scoring
