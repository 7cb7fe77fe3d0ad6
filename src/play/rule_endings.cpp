#include "rule_endings.hpp"

#include "kosumi/search/counting.hpp"
#include "request_terms.hpp"

namespace kosumi::play {
namespace {

/// A search must promise this much more than a certain result, to be preferred to it.
constexpr double win_rate_noise = 0.05;

} // namespace

bool wins_by_passing(const Game& game, const MoveRequest& request) {
    return !game.rules().removes_dead_stones && game.has_just_passed(opponent(request.color)) &&
           !request.cleans_up && !banned_moves(request).contains(Move::pass().point()) &&
           search::count_as_it_stands(game.position(request.color)).lead > 0;
}

bool loses_by_passing(const Game& game, const search::Report& report) {
    return !game.rules().removes_dead_stones && !report.moves.empty() &&
           report.moves.front().win_rate >
               search::count_as_it_stands(game.position(report.color)).win_rate + win_rate_noise;
}

PointSet cycle_moves(const Game& game, const MoveRequest& request) {
    PointSet moves;
    if (!game.rules().voids_cycles()) return moves;
    for (const Point point : game.board().empty_points() - banned_moves(request)) {
        if (game.closes_cycle(request.color, point)) moves.insert(point);
    }
    return moves;
}

bool beats_no_result(const search::Report& report) {
    return !report.moves.empty() && report.moves.front().win_rate > 0.5 + win_rate_noise;
}

} // namespace kosumi::play
