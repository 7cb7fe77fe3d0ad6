#pragma once

#include "kosumi/board/types.hpp"

namespace kosumi::training {

/// The trainer numbers points row by row, with the pass after the last.
inline int flat_index(Point point, int size) {
    return point.row() * size + point.column();
}

/// A stored move is its flat index, plus 512 for White.
inline PlayedMove decode_move(int code, int size) {
    constexpr int white_flag = 512;
    const int index = code % white_flag;
    const Move move = index == size * size ? Move::pass() : Point::at(index % size, index / size);
    return {code >= white_flag ? Color::white : Color::black, move};
}

} // namespace kosumi::training
