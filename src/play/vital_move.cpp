#include "vital_move.hpp"

#include "kosumi/reading/critical.hpp"

namespace kosumi::play {
namespace {

/// The chains that the network is sure of, whoever moves first.
PointSet stones_that_live(const Board& board, const search::Report& own,
                          const search::Report& threat) {
    constexpr float clear_life = 0.7F;
    PointSet living;
    for (const Point stone : board.stones()) {
        const float for_owner = board.has(own.color, stone) ? 1.0F : -1.0F;
        if (std::min(for_owner * own.ownership[stone], -for_owner * threat.ownership[stone]) >
            clear_life)
            living |= board.chain(stone);
    }
    return living;
}

/// The points around `move` that change hands if the opponent moves first instead.
float swing_around(Move move, const Board& board, const search::Report& own,
                   const search::Report& threat) {
    if (move.is_pass()) return 0;
    constexpr float least_change = 0.3F;
    const auto change = [&](Point point) { return own.ownership[point] + threat.ownership[point]; };
    PointSet changing;
    for (const Point point : board.points()) {
        if (change(point) > least_change) changing.insert(point);
    }
    float swing = 0;
    for (const Point point : changing.reachable_from(PointSet{move.point()}.dilated()))
        swing += change(point);
    return swing;
}

} // namespace

Decision with_vital_move(Decision decision, const Game& game, const MoveRequest& request,
                         std::int64_t playouts, const Probe& probe, const Deadline& deadline) {
    // A move that is worth more belongs to a fight, which may be what holds the walls up.
    constexpr float largest_move_to_postpone = 12;
    const double most_steps = std::min(200'000.0, 250 * static_cast<double>(playouts));
    // An eighth of what a desktop computer does, so that a slow one has time left for the probe.
    constexpr double steps_per_second = 125'000;
    const Board& board = game.board();
    const Color enemy = opponent(request.color);
    const search::Report threat = probe(enemy, {search::Ban::of_pass(enemy)});
    const float swing = swing_around(decision.move, board, decision.report, threat);
    const auto steps = static_cast<std::int64_t>(
        std::clamp(deadline.seconds_left() * steps_per_second, 0.0, most_steps));
    for (const reading::CriticalGroup& group : reading::critical_groups(
             board, request.color, stones_that_live(board, decision.report, threat), steps)) {
        const Point chosen = decision.move.point();
        if (group.vital_points.contains(chosen)) break;
        if (!group.zone.contains(chosen) &&
            swing > std::min(largest_move_to_postpone, static_cast<float>(group.swing))) {
            continue;
        }
        const search::Report report =
            probe(request.color, {search::Ban::of_all_but(request.color, group.vital_points)});
        if (report.moves.empty()) continue;
        decision.move = report.moves.front().move;
        decision.unfinished = {Unfinished::Kind::unsettled, group.target};
        break;
    }
    return decision;
}

} // namespace kosumi::play
