#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::match {

/// Plays a few plausible moves that leave both sides' chances about as they were. The same seed
/// gives the same moves.
Game with_opening(const Game& empty_board, const nn::Evaluator& evaluator, std::uint64_t seed);

} // namespace kosumi::match
