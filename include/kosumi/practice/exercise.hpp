#pragma once

#include "kosumi/explain/line_diagram.hpp"
#include "kosumi/explain/move_judge.hpp"

namespace kosumi::practice {

/// A position in which a player once went wrong, and how practice on it has gone.
struct Exercise {
    std::string player;
    /// The day of the game, as "2026-12-26" like every day here, or empty if it is unknown.
    std::string day;
    /// The mistake's number in the game.
    int move_number = 0;
    /// The pupil is to move. The game keeps its last few moves, so that a ko ban still holds.
    Game position;
    Move played{};
    Move better{};
    /// The day from which it is to be set. Empty once it is learnt.
    std::string due{};
    int misses = 0;
    /// Right answers since the last miss.
    int streak = 0;
    /// The name of the game's file. Empty for a game among the saved ones.
    std::string source{};
    /// As the review said. None for an exercise that was stored without it.
    std::optional<int> points_lost{};

    /// Such as "move 35 of your game of 2026-12-26 in club.sgf".
    std::string origin() const;
    bool is_same(const Exercise& other) const;
    /// A miss comes back the next day, and then after longer and longer breaks. `now` is in Unix
    /// milliseconds.
    void schedule(bool was_solved, std::int64_t now);
};

std::string day_of(std::int64_t unix_milliseconds);

struct Feedback {
    bool is_right = false;
    /// What follows from the move.
    explain::LineDiagram diagram;
    std::string text;
    /// Not right, but too good to count as a miss.
    bool is_close = false;
};

/// Judges answers to one exercise, with searches of its own.
class Examiner {
public:
    /// `playouts` means what it does for a review, whose last look this repeats.
    Examiner(const Exercise& exercise, const nn::Evaluator& evaluator,
             std::optional<int> playouts = {});

    /// Whether this second opinion bears the review out. If not, the exercise should not be set.
    bool is_clear();
    std::string question();
    /// What the better move does, or else where it is, without naming it.
    std::string hint();
    /// Throws an InputError for an illegal move.
    Feedback judge(Move answer);
    Feedback solution();

private:
    Color pupil() const { return exercise_.position.to_move(); }
    bool accepts(Move move);
    /// In whole points. For the move from the game it is the review's figure.
    std::int64_t shown_loss(Move move);
    Feedback feedback(bool is_right, Move move, std::string text);

    const Exercise& exercise_;
    explain::MoveJudge judge_;
    /// The lead after the best move, fixed when the problem is set. Every answer is compared with
    /// it, so an earlier try cannot change a verdict.
    double best_lead_;
};

} // namespace kosumi::practice
