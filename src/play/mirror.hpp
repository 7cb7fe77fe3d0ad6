#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::play {

/// In mirror Go the opponent answers every move on the opposite point, and so wins by the komi or
/// by the centre stone. A search never sees that coming, since it expects the best replies.
///
/// The cure is a capturing race in the centre: both chains have the same liberties, so whoever
/// starts captures first. These are the moves that may begin or continue such a race, or the centre
/// itself while that is free. Empty unless `color` is being mirrored and would lose by it.
PointSet mirror_breaking_moves(const Game& game, Color color, const nn::Evaluator& evaluator);

} // namespace kosumi::play
