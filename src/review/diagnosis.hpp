#pragma once

#include "kosumi/explain/move_judge.hpp"
#include "kosumi/review/game_study.hpp"

namespace kosumi::review {

/// What a teacher would call a move that lost points: at most one fault in the move itself, such as
/// following the opponent, and one in what it overlooked, such as an atari. `policy` is the
/// network's, for `before`.
std::vector<Diagnosis> diagnose(const Position& before, const ByPoint<float>& policy,
                                const explain::Trial& played, const explain::Trial& better);

} // namespace kosumi::review
