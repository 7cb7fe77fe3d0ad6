#include "openings.hpp"

#include "kosumi/board/weighted_draw.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>

namespace kosumi::match {
namespace {

/// Above 1, so that second and third choices come up often.
constexpr float opening_temperature = 1.5F;
constexpr float least_opening_policy = 0.002F;
/// In a more lopsided opening the same colour would win both games, which says nothing.
constexpr float largest_shift_in_points = 1.5F;
constexpr int opening_attempts = 50;

Game with_sampled_moves(Game game, const nn::Evaluator& evaluator, Random& random) {
    const int side = game.size().mean_side();
    for (int left = side / 3 + random.below(side / 3 + 1); left > 0; --left) {
        const Color color = game.to_move();
        const Evaluation evaluation =
            evaluator.evaluate(game.position(color), Symmetry{random.below(Symmetry::count)});
        Move move;
        WeightedDraw draw{random};
        for (const Point point : game.board().empty_points()) {
            const float policy = evaluation.policy[point];
            if (policy < least_opening_policy) continue;
            if (draw.takes(portable::power(policy, 1 / opening_temperature))) move = point;
        }
        if (move.is_pass() || game.play(color, move) != MoveResult::ok) break;
    }
    return game;
}

float black_lead(const Game& game, const nn::Evaluator& evaluator) {
    const Color color = game.to_move();
    return static_cast<float>(sign(color)) * evaluator.average(game.position(color)).lead;
}

} // namespace

Game with_opening(const Game& empty_board, const nn::Evaluator& evaluator, std::uint64_t seed) {
    Random random{seed};
    const float lead_at_start = black_lead(empty_board, evaluator);
    for (int attempt = 0; attempt < opening_attempts; ++attempt) {
        Game game = with_sampled_moves(empty_board, evaluator, random);
        if (std::abs(black_lead(game, evaluator) - lead_at_start) <= largest_shift_in_points)
            return game;
    }
    return empty_board;
}

} // namespace kosumi::match
