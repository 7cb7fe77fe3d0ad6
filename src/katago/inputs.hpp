#pragma once

#include "kosumi/board/position.hpp"
#include "model.hpp"

namespace kosumi::katago {

/// What KataGo's networks are told about a position, from the side of the player to move.
struct Inputs {
    BoardSize size{};
    /// The points at which each plane is one.
    std::array<PointSet, input_planes> planes{};
    std::array<float, global_inputs> globals{};
};

/// `assumes_suicide` is the model's.
Inputs inputs_of(const Position& position, bool assumes_suicide);

} // namespace kosumi::katago
