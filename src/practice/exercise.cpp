#include "kosumi/practice/exercise.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/group_text.hpp"
#include "kosumi/explain/move_effect.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/records/game_info.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kosumi::practice {
namespace {

constexpr std::int64_t exercise_effort = 8;
constexpr std::int64_t exercise_playouts = 100 * exercise_effort;
/// In points: a move this close to the best is a right answer.
constexpr double answer_tolerance = 0.8;
/// A move that loses up to this many points is not right, but does not count as a miss either.
constexpr double near_miss_tolerance = 2;
constexpr double least_loss_to_practise = 3;

} // namespace

std::string day_of(std::int64_t unix_milliseconds) {
    return format_local_time(unix_milliseconds, "%Y-%m-%d");
}

std::string Exercise::origin() const {
    return fmt::format("move {} of your game{}{}", move_number, day.empty() ? "" : " of " + day,
                       source.empty() ? "" : " in " + source);
}

bool Exercise::is_same(const Exercise& other) const {
    return records::is_same_player(player, other.player) &&
           position.size() == other.position.size() &&
           position.board().hash() == other.position.board().hash() &&
           position.to_move() == other.position.to_move();
}

void Exercise::schedule(bool was_solved, std::int64_t now) {
    constexpr std::array<std::int64_t, 3> days_of_break{1, 3, 7};
    constexpr std::int64_t milliseconds_per_day = 86'400'000;
    streak = was_solved ? streak + 1 : 0;
    misses += was_solved ? 0 : 1;
    const bool is_learnt = misses == 0 || streak >= std::ssize(days_of_break);
    due = is_learnt ? "" : day_of(now + days_of_break.at(streak) * milliseconds_per_day);
}

Examiner::Examiner(const Exercise& exercise, const nn::Evaluator& evaluator,
                   std::optional<int> playouts)
    : exercise_{exercise}, judge_{exercise.position,
                                  pupil(),
                                  evaluator,
                                  {.playouts = playouts
                                                   ? *playouts * exercise_effort
                                                   : evaluator.affordable(exercise_playouts,
                                                                          exercise.position.size()),
                                   .seed = 1}},
      best_lead_{judge_.trial(exercise.better).lead} {
    best_lead_ = std::max(best_lead_, judge_.best().lead);
}

bool Examiner::accepts(Move move) {
    return best_lead_ - judge_.trial(move).lead <= answer_tolerance;
}

std::int64_t Examiner::shown_loss(Move move) {
    if (move == exercise_.played && exercise_.points_lost) return *exercise_.points_lost;
    return std::lround(best_lead_ - judge_.trial(move).lead);
}

bool Examiner::is_clear() {
    return accepts(exercise_.better) &&
           best_lead_ - judge_.trial(exercise_.played).lead >= least_loss_to_practise;
}

std::string Examiner::question() {
    return fmt::format("{} to play. In the game you lost about {} here. Find a better move.",
                       color_name(pupil()), count_of(shown_loss(exercise_.played), "point"));
}

std::string Examiner::hint() {
    const Move move = exercise_.better;
    if (move.is_pass()) return "Hint: is there anything left to gain?";
    const Board& board = exercise_.position.board();
    const std::string effect =
        explain::move_effect(board, pupil(), move, judge_.trial(move).ownership);
    return effect.empty() ? fmt::format("Hint: look at the {}.",
                                        explain::area_text(move.point(), board.size()))
                          : fmt::format("Hint: there is a move that {}.", effect);
}

Feedback Examiner::feedback(bool is_right, Move move, std::string text) {
    const explain::Trial& trial = judge_.trial(move);
    Board board = exercise_.position.board();
    if (is_right) {
        const std::string effect = explain::move_effect(board, pupil(), move, trial.ownership);
        if (!effect.empty()) text += fmt::format("\n{} {}.", to_string(move), effect);
    } else if (trial.line.size() > 1) {
        board.play(pupil(), move);
        const std::string effect =
            explain::move_effect(board, opponent(pupil()), trial.line[1], trial.ownership);
        text += fmt::format("\n{} answers at {}{}.", color_name(opponent(pupil())),
                            to_string(trial.line[1]), effect.empty() ? "" : ", and " + effect);
    }
    return {is_right, explain::line_diagrams(exercise_.position, pupil(), trial.line).front(),
            std::move(text)};
}

Feedback Examiner::judge(Move answer) {
    explain::require_legal(exercise_.position, answer);
    const std::string name = answer.is_pass() ? "A pass" : to_string(answer);
    if (answer == exercise_.better)
        return feedback(true, answer, fmt::format("Right! {} is Kosumi's choice too.", name));
    if (accepts(answer)) {
        return feedback(true, answer,
                        fmt::format("Right! {} is about as good as Kosumi's {}.", name,
                                    to_string(exercise_.better)));
    }
    const double loss = best_lead_ - judge_.trial(answer).lead;
    if (loss <= near_miss_tolerance) {
        Feedback close =
            feedback(true, answer,
                     fmt::format("Close! {} is good, but there is a slightly better move.", name));
        close.is_right = false;
        close.is_close = true;
        return close;
    }
    const bool is_progress = 2 * loss < best_lead_ - judge_.trial(exercise_.played).lead;
    const std::string_view opening = answer == exercise_.played ? "That is your move from the game."
                                     : is_progress ? "Better than in the game, but not the best."
                                                   : "Not this one.";
    return feedback(
        false, answer,
        fmt::format("{} {} loses about {}.", opening, name, count_of(shown_loss(answer), "point")));
}

Feedback Examiner::solution() {
    return feedback(true, exercise_.better,
                    fmt::format("Kosumi would play {}. In the game you played {}.",
                                to_string(exercise_.better), to_string(exercise_.played)));
}

} // namespace kosumi::practice
