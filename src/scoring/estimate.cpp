#include "kosumi/scoring/estimate.hpp"

#include "kosumi/reading/fight.hpp"
#include "kosumi/scoring/fight_trial.hpp"
#include "kosumi/scoring/stage.hpp"
#include "kosumi/search/search.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

/// The stones that the search is not sure their owner will lose.
PointSet not_given_up(const Board& board, const search::Report& report) {
    constexpr float given_up = -0.5F;
    PointSet stones;
    for (const Point stone : board.stones()) {
        const float for_owner = board.has(report.color, stone) ? 1.0F : -1.0F;
        if (for_owner * report.ownership[stone] > given_up) stones.insert(stone);
    }
    return (board.stones(Color::black).reachable_from(stones) |
            board.stones(Color::white).reachable_from(stones));
}

/// Those of the dead stones that lie in a big cluster. A few may have been given up to take away
/// the eyes of a group, which would seem to live on a board without them.
PointSet beyond_sacrifice(const PointSet& dead) {
    constexpr int biggest_dead_shape = 6;
    PointSet big;
    dead.dilated().for_each_component([&](const PointSet& cluster) {
        if ((cluster & dead).size() > biggest_dead_shape) big |= cluster & dead;
    });
    return big;
}

Game after_capturing(const Game& game, const PointSet& stones) {
    Setup setup = game.flattened();
    for (const Color color : both_colors) {
        setup.prisoners[opponent(color)] += (setup.stones[color] & stones).size();
        setup.stones[color] -= stones;
    }
    return Game{setup, game.rules(), game.komi()};
}

struct Searched {
    Game game;
    search::Report report;
};

Searched look_past_proofs(const Game& game, const Status& status, const nn::Evaluator& evaluator) {
    const Board& board = game.board();
    const Color mover = game.to_move();
    const search::Report report = look_ahead(game, mover, evaluator);
    // A group's death changes the fate of all that is around it, so the network is asked again
    // about the board without it.
    const PointSet misjudged = not_given_up(board, report);
    const PointSet captured = prove_captures(board, mover, misjudged - status.proved);
    const PointSet lost = captured | beyond_sacrifice(misjudged & status.dead & status.proved);
    if (lost.empty()) return {game, report};
    const bool has_spent_move = captured.intersects(board.stones(opponent(mover)));
    const Game rest = after_capturing(game, lost);
    const Color next = has_spent_move ? opponent(mover) : mover;
    return {rest, look_ahead(rest, next, evaluator)};
}

} // namespace

search::Report look_ahead(const Game& game, Color mover, const nn::Evaluator& evaluator,
                          std::uint64_t seed, double seconds) {
    return search::Search{evaluator, 1 << 20, seed}.run(
        game, mover, {.playouts = 64, .seconds = seconds, .bans = {search::Ban::of_pass(mover)}});
}

PointSet prove_captures(const Board& board, Color mover, const PointSet& wanted) {
    // Fewer stones may be a sacrifice, and the search sees their capture anyway.
    constexpr int smallest_big_chain = 8;
    constexpr int most_liberties = 4;
    constexpr std::int64_t steps_per_chain = 15'000;
    PointSet captured;
    board.for_each_chain([&](Point head) {
        if (!wanted.contains(head) || board.chain_size(head) < smallest_big_chain ||
            board.liberty_count(head) > most_liberties) {
            return;
        }
        // No ko threat is worth an eighth of the board.
        const bool is_huge = 8 * board.chain_size(head) >= board.area();
        const auto threats = is_huge ? reading::KoThreats::nobody : reading::KoThreats::opponent;
        if (reading::cannot_escape(board, head, mover, threats, steps_per_chain))
            captured |= board.chain(head);
    });
    return captured;
}

search::Report corrected(search::Report report, const Status& status) {
    // Smaller differences are the network's usual caution, which its lead allows for.
    constexpr float least_error = 0.5F;
    double shift = 0;
    for (const Point point : status.proved) {
        const float truth = static_cast<float>(sign(report.color)) * status.ownership[point];
        if (std::abs(truth - report.ownership[point]) > least_error)
            shift += truth - report.ownership[point];
        report.ownership[point] = truth;
    }
    if (shift == 0) return report;
    // Late in a game, this lead makes the odds of winning about e to one.
    constexpr double points_per_unit = 3;
    report.lead += shift;
    const double by_lead = portable::sigmoid(static_cast<float>(report.lead / points_per_unit));
    report.win_rate =
        shift > 0 ? std::max(report.win_rate, by_lead) : std::min(report.win_rate, by_lead);
    return report;
}

search::Report quick_estimate(const Game& game, const Status& status,
                              const nn::Evaluator& evaluator) {
    return corrected(look_past_proofs(game, status, evaluator).report, status);
}

search::Report estimate(const Game& game, const Status& status, const nn::Evaluator& evaluator,
                        int threads) {
    const auto [rest, report] = look_past_proofs(game, status, evaluator);
    return corrected(played_out(rest, report, evaluator, threads), status);
}

bool is_saved_by_reading(const Game& game, const search::Report& report, const Status& status) {
    const Board& board = game.board();
    const PointSet enemies = not_given_up(board, report) & board.stones(opponent(report.color));
    return !is_clearly_lost(game, corrected(report, status), report.color) ||
           !prove_captures(board, report.color, enemies - status.proved).empty();
}

} // namespace kosumi::scoring
