#include "threats.hpp"

namespace kosumi::play {
namespace {

/// Short searches disagree with the main one by a little, so it takes this much to overrule it.
constexpr double least_points = 5;
constexpr double least_win_rate = 0.1;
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

struct Examined {
    /// With the figures that the answer leaves it, where those are worse than its own.
    search::MoveReport move;
    Move answer{};
};

/// Looks for the opponent's best answer among `points`.
Examined examine(Game game, Color color, search::MoveReport move, const PointSet& points,
                 const LocalProbe& probe) {
    if (game.play(color, move.move) != MoveResult::ok) return {move};
    const search::Report report = probe(game, opponent(color), points);
    if (report.moves.empty() || report.moves.front().visits == 0) return {move};
    const search::MoveReport& answer = report.moves.front();
    move.lead = std::min(move.lead, -answer.lead);
    move.win_rate = std::min(move.win_rate, 1 - answer.win_rate);
    return {move, answer.move};
}

bool is_clearly_better(const search::MoveReport& move, const search::MoveReport& other) {
    return move.lead > other.lead + least_points && move.win_rate > other.win_rate + least_win_rate;
}

} // namespace

std::optional<Move> defence_against_threat(const Game& game, Color color,
                                           const search::MoveReport& choice,
                                           const LocalProbe& quick, const LocalProbe& careful) {
    if (game.moves().empty()) return std::nullopt;
    const PlayedMove last = game.moves().back();
    if (last.color == color || last.move.is_pass()) return std::nullopt;
    const PointSet near = surroundings(game.board(), last.move.point());
    if (near.contains(choice.move.point())) return std::nullopt;
    if (!is_clearly_better(choice, examine(game, color, choice, near, quick).move))
        return std::nullopt;
    const auto [refuted, threat] = examine(game, color, choice, near, careful);
    if (!is_clearly_better(choice, refuted)) return std::nullopt;

    // A defence must stand up to the same examination.
    const search::Report defences =
        careful(game, color, surroundings(game.board(), threat.point()));
    for (std::size_t i = 0; i < std::min(most_defences, defences.moves.size()); ++i) {
        const search::MoveReport& defence = defences.moves[i];
        if (defence.visits == 0) break;
        if (is_clearly_better(examine(game, color, defence, near, careful).move, refuted))
            return defence.move;
    }
    return std::nullopt;
}

} // namespace kosumi::play
