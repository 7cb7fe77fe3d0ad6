#pragma once

#include "kosumi/board/types.hpp"

#include <utility>

namespace kosumi {

/// One of the eight ways to turn and mirror a board. The last four swap columns and rows, so only
/// the first four map an oblong board onto itself. A network can be shown all eight.
class Symmetry {
public:
    static constexpr int count = 8;
    /// How many of them, from the first on, map a board onto itself.
    static constexpr int count_on(BoardSize size) { return size.is_square() ? count : count / 2; }

    constexpr Symmetry() = default;
    constexpr explicit Symmetry(int index) : index_{index % count} {}

    /// The size of the turned board.
    constexpr BoardSize turned(BoardSize size) const {
        return (index_ & 4) != 0 ? size.transposed() : size;
    }
    /// `size` is that of the board before it is turned.
    constexpr Point apply(Point point, BoardSize size) const {
        int column = (index_ & 1) != 0 ? size.columns() - 1 - point.column() : point.column();
        int row = (index_ & 2) != 0 ? size.rows() - 1 - point.row() : point.row();
        if ((index_ & 4) != 0) std::swap(column, row);
        return Point::at(column, row);
    }

private:
    int index_ = 0;
};

} // namespace kosumi
