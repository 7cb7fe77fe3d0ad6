#pragma once

#include "kosumi/sgf/record.hpp"
#include "kosumi/solving/solve.hpp"

namespace kosumi::practice {

/// A person's attempt at a problem diagram, in which Kosumi answers locally as `kosumi-solve` does.
class Problem {
public:
    /// None unless the record begins with a diagram of one fight. `pupil` moves first; without one,
    /// the record says who does.
    static std::optional<Problem> in(const sgf::Record& record, const Game& start,
                                     std::optional<Color> pupil, const nn::Evaluator& evaluator);

    const Game& game() const { return game_; }
    /// Such as "Black to play and kill the group of 6 stones at B2."
    std::string task() const;
    std::string hint() const;

    struct Reply {
        std::string text;
        /// None while the attempt goes on.
        std::optional<bool> has_succeeded{};
    };
    /// Plays the pupil's move and Kosumi's answer. Throws an InputError for an illegal move.
    Reply play(Move move);
    void start_again() { game_ = start_; }

private:
    Problem(const Game& start, solving::Solution goal, const nn::Evaluator& evaluator)
        : start_{start}, game_{start}, goal_{std::move(goal)}, evaluator_{&evaluator} {}

    Color pupil() const { return start_.to_move(); }
    bool defends() const { return start_.board().has(pupil(), goal_.target.value()); }
    bool is_target_gone() const;
    solving::Solution best_for(Color color) const;
    /// Plays it if it is legal, and otherwise passes.
    std::string answer_with(Move move);
    Reply play_for_points(Move move);
    Reply conclude(solving::Achievement answer, bool is_proved, const std::string& news) const;

    Game start_;
    Game game_;
    solving::Solution goal_;
    const nn::Evaluator* evaluator_;
    /// The first move of the record's main line, which is usually its author's solution.
    std::optional<Move> authors_move_;
};

} // namespace kosumi::practice
