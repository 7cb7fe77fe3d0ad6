#pragma once

#include "kosumi/board/types.hpp"

#include <utility>

namespace kosumi {

/// One of the eight ways to turn and mirror a board.
class Symmetry {
public:
    static constexpr int count = 8;

    constexpr Symmetry() = default;
    constexpr explicit Symmetry(int index) : index_{index % count} {}

    constexpr Point apply(Point point, int size) const {
        int column = (index_ & 1) != 0 ? size - 1 - point.column() : point.column();
        int row = (index_ & 2) != 0 ? size - 1 - point.row() : point.row();
        if ((index_ & 4) != 0) std::swap(column, row);
        return Point::at(column, row);
    }

private:
    int index_ = 0;
};

} // namespace kosumi
