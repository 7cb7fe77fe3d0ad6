#include "kosumi/practice/problem.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/solving/groups.hpp"
#include "kosumi/solving/nearness.hpp"

#include <fmt/format.h>

namespace kosumi::practice {
namespace {

using solving::Achievement;

/// A record with more moves than this is no problem with its solution, but a game that began from
/// set-up stones.
constexpr std::size_t most_moves_of_solution = 30;
/// If the pupil is still on the right track after this many moves of both sides, that will do.
constexpr int longest_attempt = 15;

/// Whether the stones lie together, and leave much of the board empty.
bool is_local_diagram(const Board& board) {
    return solving::within_square(board, board.stones(), 1).connects(board.stones()) &&
           3 * solving::within_square(board, board.stones(), 2).size() <= 2 * board.area();
}

/// For the side that achieves it, from 0 for failure to 4 for full success. What one side gets,
/// the other gets 4 less that.
int worth_of(Achievement achievement, bool defends) {
    if (achievement == Achievement::fails) return 0;
    if (achievement == Achievement::ko) return 2;
    if (achievement == Achievement::seki) return defends ? 3 : 1;
    return 4;
}

} // namespace

std::optional<Problem> Problem::in(const sgf::Record& record, const Game& start,
                                   std::optional<Color> pupil, const nn::Evaluator& evaluator) {
    const Board& board = start.board();
    if (board.stones(Color::black).empty() || board.stones(Color::white).empty() ||
        record.moves.size() > most_moves_of_solution || !record.property("KSV").empty()) {
        return std::nullopt;
    }
    Setup setup = start.flattened();
    setup.first_player = pupil.value_or(start.to_move());
    solving::Solution goal = solving::solve(board, setup.first_player, {}, evaluator);
    if (goal.achievement == Achievement::fails) goal.target.reset();
    const bool has_proved_goal = goal.target && goal.is_proved && !goal.is_settled;
    if (!has_proved_goal && !is_local_diagram(board)) return std::nullopt;
    Problem problem{Game{setup, start.rules(), start.komi()}, std::move(goal), evaluator};
    if (!record.moves.empty() && record.moves.front().color == setup.first_player)
        problem.authors_move_ = record.moves.front().move;
    return problem;
}

std::string Problem::task() const {
    const std::string_view mover = color_name(pupil());
    if (!goal_.target) {
        return fmt::format("{} to play. Kosumi finds no group to kill or save: look for the best "
                           "local move.",
                           mover);
    }
    const Board& board = start_.board();
    const bool is_capture = goal_.achievement == Achievement::captures;
    const std::string group = explain::group_text(
        is_capture ? board.chain(*goal_.target) : solving::group_at(board, *goal_.target));
    const std::string_view aim = defends() ? "save" : is_capture ? "capture" : "kill";
    return fmt::format("{} to play and {} the {}{}.", mover, aim, group,
                       goal_.achievement == Achievement::ko ? ", if only by ko" : "");
}

bool Problem::is_target_gone() const {
    return !game_.board().has(start_.board().color_at(goal_.target.value()), *goal_.target);
}

solving::Solution Problem::best_for(Color color) const {
    if (!goal_.target) return solving::solve(game_.board(), color, {}, *evaluator_);
    return solving::solve_for_group(game_.board(), color, *goal_.target, *evaluator_);
}

std::string Problem::hint() const {
    return fmt::format("Hint: try {}.",
                       to_string(game_.moves().empty() ? goal_.move() : best_for(pupil()).move()));
}

std::string Problem::answer_with(Move move) {
    const Color color = opponent(pupil());
    if (move.is_pass() || game_.play(color, move) != MoveResult::ok) return "";
    return fmt::format("{} (Kosumi) plays {}.\n", color_name(color), to_string(move));
}

Problem::Reply Problem::play(Move move) {
    explain::require_legal(game_, move);
    if (game_.play(pupil(), move) != MoveResult::ok) throw std::logic_error{"an illegal move"};
    if (!goal_.target) return play_for_points(move);
    const auto by_capture = [&](const std::string& news) {
        return conclude(defends() ? Achievement::captures : Achievement::fails, true, news);
    };
    if (is_target_gone()) return by_capture("");

    const solving::Solution answer = best_for(opponent(pupil()));
    const std::string news = answer_with(answer.move());
    if (is_target_gone()) return by_capture(news);
    Reply reply = conclude(answer.achievement, answer.is_proved, news);
    if (reply.has_succeeded == false || answer.achievement == Achievement::ko || news.empty() ||
        game_.move_count() >= longest_attempt) {
        return reply;
    }
    // The attempt is over once Kosumi would gain nothing even from a second move in a row.
    const solving::Solution threat = best_for(opponent(pupil()));
    if (threat.achievement != answer.achievement) return {news + "Go on."};
    return conclude(threat.achievement, threat.is_proved, news);
}

Problem::Reply Problem::play_for_points(Move move) {
    const std::string news = answer_with(best_for(opponent(pupil())).move());
    if (move == authors_move_)
        return {news + "Solved! That is the move that the file gives.", true};
    if (move == goal_.move()) return {news + "Solved! That is Kosumi's choice too.", true};
    return {news + "Not solved: in Kosumi's judgement there is a better move.", false};
}

/// `answer` is what Kosumi achieves.
Problem::Reply Problem::conclude(Achievement answer, bool is_proved,
                                 const std::string& news) const {
    const bool has_succeeded =
        4 - worth_of(answer, !defends()) >= worth_of(goal_.achievement, defends());
    const std::string_view owner = color_name(start_.board().color_at(goal_.target.value()));
    std::string fate = fmt::format("{}'s stones {}", owner,
                                   (answer == Achievement::fails) == defends() ? "live" : "die");
    if (is_target_gone()) fate = fmt::format("{}'s stones are captured", owner);
    if (answer == Achievement::ko) fate = has_succeeded ? "It is a ko" : "It is only a ko";
    if (answer == Achievement::seki) fate = "It is seki, in which both sides live";
    std::string text = fmt::format("{}{} {}{}.", news, has_succeeded ? "Solved!" : "Not solved.",
                                   fate, is_proved ? "" : ", in Kosumi's judgement");
    if (!has_succeeded && game_.move_count() <= 2 && game_.moves().front().move == authors_move_)
        text += "\nThe file's main line begins with your move, so Kosumi may be wrong.";
    return {text, has_succeeded};
}

} // namespace kosumi::practice
