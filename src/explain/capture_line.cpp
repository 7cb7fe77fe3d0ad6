#include "kosumi/explain/capture_line.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/reading/fight.hpp"
#include "kosumi/solving/nearness.hpp"

#include <fmt/format.h>

namespace kosumi::explain {
namespace {

/// The stones of the group that `line` takes, if it is legal and they include the key stone. The
/// line is cut off at that capture.
PointSet taken_by(std::vector<Move>& line, Board board, const DeadGroup& group) {
    Color color = group.color;
    for (std::size_t i = 0; i < line.size(); ++i, color = opponent(color)) {
        if (!line[i].is_pass() && !board.is_legal(color, line[i].point())) break;
        const PointSet own = board.stones(group.color);
        board.play(color, line[i]);
        if (board.has_stone(group.key_stone)) continue;
        line.resize(i + 1);
        return own - board.stones(group.color);
    }
    return {};
}

std::vector<Move> proved_capture(const Board& board, const DeadGroup& group) {
    using reading::Claim;
    using reading::KoThreats;
    if (!group.enclosure) return {};
    reading::Fight fight{board, *group.enclosure};
    constexpr std::int64_t most_steps = 500'000;
    if (fight.proves(Claim::is_captured, KoThreats::nobody, board, group.color, most_steps) != true)
        return {};
    return fight.main_line(Claim::is_captured, KoThreats::nobody, board, group.color);
}

/// The network's favourite among `points` that is no self-atari, or else a pass.
Move likeliest_among(const PointSet& points, const Position& position,
                     const nn::Evaluator& evaluator) {
    const ByPoint<float> policy = evaluator.average(position, 2).policy;
    Move best = Move::pass();
    for (const Point point : points& position.board.empty_points()) {
        if (position.board.is_legal(position.to_move, point) &&
            position.board.liberties_after(position.to_move, point) >= 2 &&
            (best.is_pass() || policy[point] > policy[best.point()])) {
            best = point;
        }
    }
    return best;
}

/// Both sides fight nearby for so many rounds. After that the owner only recaptures, and the
/// attacker fills liberties.
std::vector<Move> likely_capture(const Game& game, const DeadGroup& group, int rounds_of_fight,
                                 const nn::Evaluator& evaluator) {
    constexpr int most_rounds = 30;
    Position position = game.position(group.color);
    const Board& board = position.board;
    const PointSet nearby = solving::within_steps(board, group.stones, 2);
    std::vector<Move> line;
    const auto play = [&](Move move) {
        line.push_back(move);
        position.play(move);
    };
    for (int round = 0; round < most_rounds && board.has_stone(group.key_stone); ++round) {
        const bool fights = round < rounds_of_fight;
        play(fights ? likeliest_among(nearby, position, evaluator) : Move::pass());
        const PointSet liberties = board.liberties(group.key_stone);
        Move move = likeliest_among(fights ? nearby.dilated() : liberties, position, evaluator);
        for (const Point liberty : liberties) {
            if (move.is_pass() && board.is_legal(position.to_move, liberty)) move = liberty;
        }
        play(move);
    }
    return line;
}

} // namespace

Capture show_capture(const Game& game, const DeadGroup& group, const nn::Evaluator& evaluator) {
    const Game start{game.flattened(), game.rules(), game.komi()};
    const std::string_view owner = color_name(group.color);
    std::vector<Move> line = proved_capture(start.board(), group);
    PointSet taken = taken_by(line, start.board(), group);
    const bool is_proved = !taken.empty();
    for (const int rounds : {3, 1, 0}) {
        if (!taken.empty()) break;
        line = likely_capture(start, group, rounds, evaluator);
        taken = taken_by(line, start.board(), group);
    }
    if (taken.empty()) {
        return {.introduction = "Kosumi finds no short way to capture these stones. If you think "
                                "that they live, answer no and play on."};
    }
    return {is_proved ? fmt::format("Even moving first, {} cannot stop this:", owner)
                      : fmt::format("One way it might go if {} tries:", owner),
            line_diagrams(start, group.color, line),
            fmt::format("{} captures the {}.", to_string(line.back()), group_text(taken))};
}

} // namespace kosumi::explain
