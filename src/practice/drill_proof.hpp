#pragma once

#include "contest.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::practice {

/// The work of one evaluation on the problems' board, in steps of reading.
inline constexpr std::int64_t steps_per_evaluation = 1000;

/// The contest as a problem for `pupil`, with the colours changed if that is White, and no grade
/// yet. None unless reading settles every legal move, few of them work, and the network sees
/// nothing against that on the rest of the board. The work comes out of `budget`.
std::optional<Drill> prove_drill(Contest& contest, Color pupil, const nn::Evaluator& evaluator,
                                 std::int64_t& budget);

} // namespace kosumi::practice
