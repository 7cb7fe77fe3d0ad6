#pragma once

#include "kosumi/board/position.hpp"

namespace kosumi::nn {

inline constexpr int input_planes = 32;
/// The byte that stands for 1.0 in an input plane.
inline constexpr int input_unit = 32;

/// The network's input, from the side of the player to move. Training uses this same code.
struct Features {
    ByPoint<std::array<std::uint8_t, input_planes>> planes;
    /// The komi in the mover's favour that decides who wins an area count.
    float komi = 0;
    /// Turns a lead under `komi` into the lead under the game's real komi.
    float lead_offset = 0;
    /// The stones that a ladder captures even though the mover plays next.
    PointSet lost_stones;
};

Features extract_features(const Position& position);

} // namespace kosumi::nn
