#pragma once

#include "kosumi/board/position.hpp"

namespace kosumi::nn {

inline constexpr int group_planes = 32;
using GroupPlanes = ByPoint<std::array<std::uint8_t, group_planes>>;

/// Counts that convolutions cannot make, because a group may be wider than they see: its stones,
/// liberties, room and eyes, and those of its weakest enemy. `lost_stones` count as captured.
GroupPlanes describe_groups(const Position& position, const PointSet& lost_stones);

} // namespace kosumi::nn
