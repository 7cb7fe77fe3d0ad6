#pragma once

#include "kosumi/board/position.hpp"

namespace kosumi::nn {

inline constexpr int group_planes = 32;
/// Of the tight reading, for the mover's stones. The opponent's planes are the second half.
inline constexpr int group_size_plane = 0;
inline constexpr int lack_of_eyes_plane = 3;
using GroupPlanes = ByPoint<std::array<std::uint8_t, group_planes>>;

/// Counts that convolutions cannot make, because a group may be wider than they see: its stones,
/// liberties, room and eyes, and those of its weakest enemy. `lost_stones` count as captured.
GroupPlanes describe_groups(const Position& position, const PointSet& lost_stones);

} // namespace kosumi::nn
