#include "fight_evaluator.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::scoring {
namespace {

PointSet within_two_steps(const Board& board, PointSet points) {
    for (int step = 0; step < 2; ++step) points |= points.dilated() & board.empty_points();
    return points;
}

} // namespace

float mean_safety(const Board& board, const search::Report& report, const PointSet& stones) {
    float sum = 0;
    for (const Point stone : stones)
        sum += board.has(report.color, stone) ? report.ownership[stone] : -report.ownership[stone];
    return sum / static_cast<float>(stones.size());
}

FightEvaluator::FightEvaluator(const nn::Evaluator& network, const Position& position,
                               float black_lead)
    : network_{network},
      even_lead_{black_lead}, balance_{network,
                                       position,
                                       {.lopsided_lead = 0},
                                       static_cast<float>(sign(position.to_move)) * black_lead} {}

void FightEvaluator::focus_on(const PointSet& groups, const Board& board,
                              const search::Report& report) {
    constexpr float safe = 0.7F;
    PointSet fighters = groups;
    for (const Color color : both_colors) fighters |= board.stones(color).reachable_from(groups);
    const PointSet next_to_them = fighters.dilated();
    board.for_each_chain([&](Point head) {
        const PointSet chain = board.chain(head);
        if (chain.intersects(next_to_them) &&
            (board.liberty_count(head) <= 2 || mean_safety(board, report, chain) < safe))
            fighters |= chain;
    });
    arena_ = within_two_steps(board, fighters);
}

Evaluation FightEvaluator::evaluate(const Position& position, Symmetry symmetry) const {
    // So many that the win rate still tells a big loss from a bigger one.
    constexpr float points_per_unit = 20;
    constexpr float share_elsewhere = 0.1F;
    const Board& board = position.board;
    Evaluation evaluation =
        balance_.restored(network_.evaluate(balance_.shown(position), symmetry), position);
    const float gain = evaluation.lead - static_cast<float>(sign(position.to_move)) * even_lead_;
    evaluation.win_rate = portable::sigmoid(gain / points_per_unit);

    // A threat may have to be answered anywhere.
    const Move last = position.recent_moves[0];
    const PointSet answers =
        last.is_pass() ? PointSet{} : within_two_steps(board, PointSet{last.point()});
    for (const Point point : board.empty_points() - arena_ - answers)
        evaluation.policy[point] *= share_elsewhere;
    evaluation.policy[Move::pass().point()] = 0;
    return evaluation;
}

} // namespace kosumi::scoring
