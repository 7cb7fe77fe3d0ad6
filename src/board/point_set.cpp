#include "kosumi/board/point_set.hpp"

namespace kosumi {
namespace {

constexpr auto whole_boards = [] {
    std::array<PointSet, max_board_size + 1> boards{};
    for (int size = 0; size <= max_board_size; ++size) {
        for (int row = 0; row < size; ++row) {
            for (int column = 0; column < size; ++column) {
                boards[size].insert(Point::at(column, row));
            }
        }
    }
    return boards;
}();

} // namespace

const PointSet& PointSet::whole_board(int size) {
    return whole_boards[size];
}

PointSet PointSet::reachable_from(const PointSet& seeds) const {
    PointSet reached = seeds & *this;
    while (true) {
        const PointSet grown = reached.dilated() & *this;
        if (grown.is_within(reached)) return reached;
        reached = grown;
    }
}

bool PointSet::connects(const PointSet& points) const {
    return points.empty() || points.is_within(reachable_from(PointSet{points.first()}));
}

} // namespace kosumi
