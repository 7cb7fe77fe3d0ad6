#pragma once

#include "kosumi/board/board.hpp"

#include <string>

namespace kosumi::explain {

struct Effect {
    /// Such as "captures the stone at D4". Empty if nothing can be counted or proved.
    std::string text{};
    /// Those that the text names.
    PointSet stones{};
};

/// What a legal move certainly does: it captures, saves, lives or kills. `ownership` is what Black
/// (1) and White (-1) are expected to own afterwards; it only says which walls a proof may rely on.
Effect read_effect(const Board& board, Color color, Move move, const ByPoint<float>& ownership);

/// The same in words alone.
inline std::string move_effect(const Board& board, Color color, Move move,
                               const ByPoint<float>& ownership) {
    return read_effect(board, color, move, ownership).text;
}

} // namespace kosumi::explain
