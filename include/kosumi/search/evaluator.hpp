#pragma once

#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/position.hpp"
#include "kosumi/board/symmetry.hpp"

namespace kosumi::search {

class Evaluator {
public:
    virtual ~Evaluator() = default;

    /// Called from several threads at once. The result is in the position's own orientation.
    virtual Evaluation evaluate(const Position& position, Symmetry symmetry) const = 0;

    /// The mean over `count` symmetries, starting with number `first`.
    Evaluation average(const Position& position, int count = Symmetry::count, int first = 0) const;
};

/// The certain result of a game that the side to move has won by `lead`, or lost if it is negative.
Evaluation counted_result(double lead);

/// Where dead stones are not removed, the result of ending the game now.
Evaluation count_as_it_stands(const Position& position);

/// For a position after two passes: replaces the guessed result by a count, if it is clear which
/// stones are dead.
void count_if_clear(const Position& position, Evaluation& evaluation);

} // namespace kosumi::search
