#pragma once

#include "kosumi/board/point_set.hpp"

namespace kosumi {

/// `stones`, and the points of `unclaimed` that they reach in fewer steps than `rivals` do.
inline PointSet with_nearest_points(PointSet stones, PointSet rivals, PointSet unclaimed) {
    while (stones.dilated().intersects(unclaimed)) {
        const PointSet reached = stones.dilated() & unclaimed;
        rivals |= rivals.dilated() & unclaimed;
        stones |= reached - rivals;
        unclaimed -= reached | rivals;
    }
    return stones;
}

} // namespace kosumi
