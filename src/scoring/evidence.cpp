#include "evidence.hpp"

#include "kosumi/board/regions.hpp"
#include "kosumi/scoring/reading.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

/// Dead stones beyond the enemy's wall would pass for a refuge, and cramp the wall besides.
Board without_dead_friends(const Board& board, Point stone, const ByPoint<float>& ownership) {
    const Color color = board.color_at(stone);
    const PointSet room =
        (board.points() - board.stones(opponent(color))).reachable_from(PointSet{stone});
    Board cleared{board.size()};
    board.for_each_chain([&](Point head) {
        const Color owner = board.color_at(head);
        const bool is_dead = static_cast<float>(sign(owner)) * ownership[head] < -0.5F;
        if (owner == color && is_dead && !room.contains(head)) return;
        board.for_each_stone(head, [&](Point member) { cleared.play(owner, member); });
    });
    return cleared;
}

} // namespace

Evidence::Evidence(const Board& board, const search::Evaluator& evaluator) {
    // With a komi that makes the game even: a network that thinks the game decided grows careless
    // about who owns what.
    Position position{.board = board};
    position.komi = std::round(evaluator.evaluate(position, Symmetry{}).lead);
    for (const Color mover : both_colors) {
        position.to_move = mover;
        const Evaluation evaluation = evaluator.average(position);
        for (const Point point : board.points()) {
            ownership[point] += static_cast<float>(sign(mover)) * evaluation.ownership[point] / 2;
        }
    }
    for (const Color color : both_colors) {
        const PointSet area = pass_alive_area(board, color);
        for (const Point point : area) ownership[point] = static_cast<float>(sign(color));
        pass_alive |= area;
    }
}

void Evidence::read_fights(const Board& board) {
    // Every level waits for this before it passes, and more reading rarely changes a verdict.
    int budget = 36'000;
    board.for_each_chain([&](Point head) {
        const PointSet chain = board.chain(head);
        if (!is_in_doubt(chain)) return;
        const Fate fate = read_fate(without_dead_friends(board, head, ownership), head, budget);
        if (fate == Fate::safe) safe |= chain;
        if (fate == Fate::doomed) doomed |= chain;
    });
}

bool Evidence::is_in_doubt(const PointSet& stones) const {
    constexpr float beyond_doubt = 0.95F;
    float sum = 0;
    for (const Point stone : stones) sum += ownership[stone];
    return std::abs(sum) < beyond_doubt * static_cast<float>(stones.size());
}

} // namespace kosumi::scoring
