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

/// For a position after two passes: replaces the guessed result by a count, if it is clear which
/// stones are dead.
void count_if_clear(const Position& position, const Rules& rules, Evaluation& evaluation);

} // namespace kosumi::search
