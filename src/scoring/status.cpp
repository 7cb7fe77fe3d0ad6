#include "kosumi/scoring/status.hpp"

#include "kosumi/board/regions.hpp"
#include "kosumi/scoring/seki.hpp"
#include "layout.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

/// Averaged over who moves first, and with a komi that makes the game even: a network that thinks
/// the game decided grows careless about who owns what.
ByPoint<float> even_ownership(const Board& board, const search::Evaluator& evaluator) {
    Position position{.board = board};
    position.board.play(Color::black, Move::pass());
    position.komi = std::round(evaluator.evaluate(position, Symmetry{}).lead);
    ByPoint<float> ownership;
    for (const Color mover : both_colors) {
        position.to_move = mover;
        const Evaluation evaluation = evaluator.average(position);
        for (const Point point : board.points()) {
            ownership[point] += static_cast<float>(sign(mover)) * evaluation.ownership[point] / 2;
        }
    }
    for (const Color color : both_colors) {
        for (const Point point : pass_alive_area(board, color)) {
            ownership[point] = static_cast<float>(sign(color));
        }
    }
    return ownership;
}

PointSet likely_dead(const Board& board, const ByPoint<float>& ownership) {
    PointSet dead;
    board.for_each_chain([&](Point head) {
        float life = 0;
        board.for_each_stone(head, [&](Point stone) { life += ownership[stone]; });
        if (life * static_cast<float>(sign(board.color_at(head))) < 0) dead |= board.chain(head);
    });
    return dead;
}

} // namespace

Status judge_stones(const Board& board, const Rules& rules, const search::Evaluator& evaluator) {
    Status status{.ownership = even_ownership(board, evaluator)};
    if (rules.removes_dead_stones) status.dead = likely_dead(board, status.ownership);
    status.seki = find_seki(board, status.dead);
    return status;
}

} // namespace kosumi::scoring
