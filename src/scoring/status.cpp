#include "kosumi/scoring/status.hpp"

#include "kosumi/scoring/seki.hpp"
#include "reconcile.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

PointSet likely_dead(const Board& board, const ByPoint<float>& ownership) {
    PointSet dead;
    board.for_each_chain([&](Point head) {
        float life = 0;
        board.for_each_stone(head, [&](Point stone) { life += ownership[stone]; });
        if (life * static_cast<float>(sign(board.color_at(head))) < 0) dead |= board.chain(head);
    });
    return dead;
}

/// Until then groups need no eyes yet, and borders are open.
bool is_mostly_decided(const Board& board, const ByPoint<float>& ownership) {
    int undecided = 0;
    for (const Point point : board.empty_points())
        undecided += std::abs(ownership[point]) < 0.5F ? 1 : 0;
    return undecided <= board.area() / 5;
}

} // namespace

Status judge_stones(const Board& board, const Rules& rules, const search::Evaluator& evaluator,
                    Care care) {
    // Passes have lifted any ko ban.
    Board passed = board;
    passed.play(Color::black, Move::pass());
    Evidence evidence{passed, evaluator};
    Status status{.ownership = evidence.ownership};
    if (rules.removes_dead_stones) status.dead = likely_dead(passed, evidence.ownership);
    if (!is_mostly_decided(passed, evidence.ownership)) return status;
    if (rules.removes_dead_stones && care == Care::thorough) {
        evidence.read_fights(passed);
        status.dead = reconcile(passed, evidence, status.dead);
    }
    status.seki = find_seki(passed, status.dead);
    return status;
}

} // namespace kosumi::scoring
