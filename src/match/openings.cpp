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

Move drawn_move(const Game& game, const Evaluation& view, Random& random) {
    Move move;
    WeightedDraw draw{random};
    for (const Point point : game.board().empty_points()) {
        const float policy = view.policy[point];
        if (policy < least_opening_policy) continue;
        if (draw.takes(portable::power(policy, 1 / opening_temperature))) move = point;
    }
    return move;
}

float black_lead(const Game& game, const Evaluation& view) {
    return static_cast<float>(sign(game.to_move())) * view.lead;
}

} // namespace

Openings::Openings(const Plan& plan, const nn::Evaluator& evaluator)
    : plan_{plan}, evaluator_{evaluator}, first_view_{evaluator.average(plan.empty_board.position(
                                              plan.empty_board.to_move()))} {}

Game Openings::game(int number) {
    if (!plan_.openings.empty())
        return plan_.openings[number % plan_.openings.size()].to_game(plan_.empty_board);
    const std::shared_future<Opening> opening = request(number);
    // Between instant players, drawing an opening takes as long as playing its games.
    request(number + 1);
    return opening.get().to_game(plan_.empty_board);
}

std::shared_future<Opening> Openings::request(int number) {
    const std::scoped_lock guard{lock_};
    std::shared_future<Opening>& opening = drawn_[number];
    if (!opening.valid())
        opening =
            std::async(std::launch::async, &Openings::draw, this, mix_bits(plan_.seed) + number);
    return opening;
}

Opening Openings::draw(std::uint64_t seed) const {
    Random random{seed};
    const float lead_at_start = black_lead(plan_.empty_board, first_view_);
    const int side = plan_.empty_board.size().mean_side();
    for (int attempt = 0; attempt < opening_attempts; ++attempt) {
        Game game = plan_.empty_board;
        Evaluation view = first_view_;
        for (int left = side / 3 + random.below(side / 3 + 1); left > 0; --left) {
            const Move move = drawn_move(game, view, random);
            if (move.is_pass() || game.play(game.to_move(), move) != MoveResult::ok) break;
            view = evaluator_.evaluate(game.position(game.to_move()),
                                       Symmetry{random.below(Symmetry::count)});
        }
        if (std::abs(black_lead(game, view) - lead_at_start) <= largest_shift_in_points)
            return {game.setup(), game.moves()};
    }
    return {plan_.empty_board.setup()};
}

} // namespace kosumi::match
