#include "arguments.hpp"
#include "commands.hpp"
#include "graphics.hpp"
#include "kosumi/solving/solve.hpp"
#include "kosumi/support/error.hpp"

namespace kosumi::gtp {
namespace {

using solving::Achievement;
using solving::Solution;

Point point_argument(const Session& session, std::string_view text) {
    const Move move = move_argument(text, session.game().size());
    if (move.is_pass()) throw InputError{"syntax error: a pass is not a point"};
    return move.point();
}

Point stone_argument(const Session& session, std::string_view text) {
    const Point point = point_argument(session, text);
    if (session.game().board().is_empty(point)) throw InputError{"vertex must not be empty"};
    return point;
}

std::string_view word_for(Achievement achievement) {
    switch (achievement) {
    case Achievement::lives: return "lives";
    case Achievement::kills: return "kills";
    case Achievement::captures: return "captures";
    case Achievement::ko: return "ko";
    case Achievement::seki: return "seki";
    case Achievement::fails: return "fails";
    case Achievement::gains: return "gains";
    }
    return "";
}

/// Such as "B1 kills proved".
std::string headline(const Solution& solution) {
    return fmt::format("{} {} {}", to_string(solution.move()), word_for(solution.achievement),
                       solution.is_proved ? "proved" : "unproved");
}

Solution solve_around(Session& session, const Args& args) {
    const Color color = color_argument(args[0]);
    PointSet points;
    for (std::size_t i = 1; i < args.size(); ++i) points.insert(point_argument(session, args[i]));
    const Board& board = session.game().board();
    if (board.stones().empty()) throw InputError{"there are no stones on the board"};
    return solving::solve(board, color, points, session.engine().scorer().evaluator(),
                          session.engine().request_for(color).threads);
}

std::string solve_as_text(Session& session, const Args& args) {
    const Solution solution = solve_around(session, args);
    std::string text = headline(solution);
    if (solution.target) text += "\ngroup " + to_string(*solution.target);
    if (!solution.line.empty()) text += "\nline " + to_string(solution.line);
    return text;
}

std::string solve_as_graphics(Session& session, const Args& args) {
    const Solution solution = solve_around(session, args);
    std::string text = variation_graphics(color_argument(args[0]), solution.line) + "\n";
    if (solution.target) {
        text += "TRIANGLE " + to_string(session.game().board().chain(*solution.target)) + "\n";
    }
    return text + "TEXT " + headline(solution);
}

/// What an attack on a group, or its defence, comes to in GNU Go's terms.
struct OwlResult {
    /// 0 for failure, 1 for success, and for a ko 2 if the mover wins it without a threat, else 3.
    int code;
    Move move;
};

OwlResult owl_result(Session& session, const Board& board, Point stone, bool attacks) {
    const Color owner = board.color_at(stone);
    const Color mover = attacks ? opponent(owner) : owner;
    const Solution solution =
        solving::solve_for_group(board, mover, stone, session.engine().scorer().evaluator(),
                                 session.engine().request_for(mover).threads);
    int code = 1;
    if (solution.achievement == Achievement::ko) code = solution.takes_ko_first ? 2 : 3;
    if (solution.achievement == Achievement::seki && attacks) code = 0;
    if (solution.achievement == Achievement::fails) code = 0;
    return {code, solution.move()};
}

template <bool Attacks> std::string owl(Session& session, const Args& args) {
    const auto [code, move] =
        owl_result(session, session.game().board(), stone_argument(session, args[0]), Attacks);
    return code == 0 ? "0" : fmt::format("{} {}", code, to_string(move));
}

/// Whether a given move attacks or defends the group.
template <bool Attacks> std::string owl_does(Session& session, const Args& args) {
    const Point move = point_argument(session, args[0]);
    const Point stone = stone_argument(session, args[1]);
    Board board = session.game().board();
    const Color owner = board.color_at(stone);
    const Color mover = Attacks ? opponent(owner) : owner;
    if (const MoveResult result = board.check(mover, move); result != MoveResult::ok) {
        throw InputError{"{}", why_refused(result)};
    }
    board.play(mover, move);
    if (board.is_empty(stone)) return "1";
    constexpr std::array code_for_other_side{"1", "0", "3", "2"};
    return code_for_other_side[owl_result(session, board, stone, !Attacks).code];
}

std::string dragon_status(Session& session, const Args& args) {
    const Point stone = stone_argument(session, args[0]);
    const Board& board = session.game().board();
    const OwlResult attack = owl_result(session, board, stone, true);
    if (attack.code == 0) return "alive";
    const OwlResult defence = owl_result(session, board, stone, false);
    if (defence.code == 0) return "dead";
    return fmt::format("critical {} {}", to_string(attack.move), to_string(defence.move));
}

constexpr std::array solving_table{
    Command{"kosumi-solve", 1, Command::many, solve_as_text},
    Command{"kosumi-solve_gfx", 1, Command::many, solve_as_graphics},
    Command{"owl_attack", 1, 1, owl<true>},
    Command{"owl_defend", 1, 1, owl<false>},
    Command{"owl_does_attack", 2, 2, owl_does<true>},
    Command{"owl_does_defend", 2, 2, owl_does<false>},
    Command{"dragon_status", 1, 1, dragon_status},
};

} // namespace

std::span<const Command> solving_commands() {
    return solving_table;
}

} // namespace kosumi::gtp
