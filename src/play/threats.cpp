#include "threats.hpp"

namespace kosumi::play {
namespace {

/// Short searches disagree with the main one by a point or two, so it takes more to overrule it.
constexpr double least_oversight = 5;
constexpr std::size_t most_defences = 3;

/// The empty points within two lines.
PointSet surroundings(const Board& board, Point centre) {
    PointSet near;
    for (const Point point : board.empty_points()) {
        if (std::abs(point.column() - centre.column()) <= 2 &&
            std::abs(point.row() - centre.row()) <= 2) {
            near.insert(point);
        }
    }
    return near;
}

/// The opponent's best answer to a move, among some points.
std::optional<search::MoveReport> local_answer(Game game, Color color, Move move,
                                               const PointSet& points, const LocalProbe& probe) {
    if (game.play(color, move) != MoveResult::ok) return std::nullopt;
    const search::Report report = probe(game, opponent(color), points);
    if (report.moves.empty() || report.moves.front().visits == 0) return std::nullopt;
    return report.moves.front();
}

} // namespace

std::optional<Move> defence_against_threat(const Game& game, Color color,
                                           const search::MoveReport& choice,
                                           const LocalProbe& probe) {
    if (game.moves().empty()) return std::nullopt;
    const PlayedMove last = game.moves().back();
    if (last.color == color || last.move.is_pass()) return std::nullopt;
    const PointSet near = surroundings(game.board(), last.move.point());
    if (near.contains(choice.move.point())) return std::nullopt;
    const auto threat = local_answer(game, color, choice.move, near, probe);
    if (!threat || -threat->lead > choice.lead - least_oversight) return std::nullopt;

    // A defence must stand up to the same examination, and save a good part of what is at stake.
    const search::Report defences =
        probe(game, color, surroundings(game.board(), threat->move.point()));
    for (std::size_t i = 0; i < std::min(most_defences, defences.moves.size()); ++i) {
        const search::MoveReport& defence = defences.moves[i];
        if (defence.visits == 0) break;
        const auto answer = local_answer(game, color, defence.move, near, probe);
        const double lead = answer ? std::min(defence.lead, -answer->lead) : defence.lead;
        if (lead > -threat->lead + least_oversight) return defence.move;
    }
    return std::nullopt;
}

} // namespace kosumi::play
