#pragma once

#include "kosumi/board/board.hpp"

#include <string>

namespace kosumi::explain {

/// What a legal move certainly does, such as "captures the stone at D4": it captures, saves, lives
/// or kills. Empty if nothing of the kind can be counted or proved. `ownership` is what Black (1)
/// and White (-1) are expected to own afterwards; it only says which walls a proof may rely on.
std::string move_effect(const Board& board, Color color, Move move,
                        const ByPoint<float>& ownership);

} // namespace kosumi::explain
