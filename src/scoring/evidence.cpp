#include "evidence.hpp"

#include "kosumi/board/regions.hpp"

#include <cmath>

namespace kosumi::scoring {

Evidence::Evidence(const Board& board, const nn::Evaluator& evaluator, int symmetries) {
    for (const Color color : both_colors) {
        const PointSet area = pass_alive_area(board, color);
        for (const Point point : area) ownership[point] = static_cast<float>(sign(color));
        proved |= area;
    }
    if (proved == board.points()) return;

    // The komi is set to make the game even, because a network that thinks the game decided grows
    // careless about who owns what.
    Position position{.board = board};
    position.komi = std::round(evaluator.evaluate(position, Symmetry{}).lead);
    for (const Color mover : both_colors) {
        position.to_move = mover;
        const Evaluation evaluation = evaluator.average(position, symmetries);
        for (const Point point : board.points() - proved) {
            ownership[point] += static_cast<float>(sign(mover)) * evaluation.ownership[point] / 2;
        }
    }
}

void Evidence::accept(const Board& board, const Proofs& proofs) {
    // The mean over both movers is no verdict where reading shows that the move decides.
    constexpr float remaining_weight = 0.25F;
    for (const Point point : proofs.unsettled - proved) ownership[point] *= remaining_weight;
    for (const Color color : both_colors) {
        const PointSet& enemies = board.stones(opponent(color));
        // A dead group's liberties go with it, unless other stones of its colour share them.
        const PointSet prisoners = enemies & proofs.dead;
        const PointSet liberties =
            (prisoners.dilated() & board.empty_points()) - (enemies - prisoners).dilated();
        const PointSet owned =
            (board.stones(color) & (proofs.stones() - proofs.dead)) | prisoners | liberties;
        for (const Point point : owned) ownership[point] = static_cast<float>(sign(color));
        proved |= owned;
    }
    for (const Point point : proofs.seki.dilated() & board.empty_points()) {
        const PointSet sharers = PointSet{point}.dilated() & proofs.seki;
        if (!sharers.is_within(board.stones(board.color_at(sharers.first())))) {
            ownership[point] = 0;
            proved.insert(point);
        }
    }
    eyeless_survivors = proofs.seki | proofs.not_dead;
}

PointSet Evidence::likely_dead(const Board& board) const {
    PointSet dead;
    board.for_each_chain([&](Point head) {
        float for_black = 0;
        board.for_each_stone(head, [&](Point stone) { for_black += ownership[stone]; });
        if (for_black * static_cast<float>(sign(board.color_at(head))) < 0)
            dead |= board.chain(head);
    });
    return dead;
}

PointSet Evidence::certain_stones(const Board& board) const {
    PointSet certain;
    board.for_each_chain([&](Point head) {
        const PointSet chain = board.chain(head);
        if (!is_in_doubt(chain)) certain |= chain;
    });
    return certain;
}

bool Evidence::is_in_doubt(const PointSet& stones) const {
    constexpr float beyond_doubt = 0.95F;
    float sum = 0;
    for (const Point stone : stones) sum += ownership[stone];
    return std::abs(sum) < beyond_doubt * static_cast<float>(stones.size());
}

} // namespace kosumi::scoring
