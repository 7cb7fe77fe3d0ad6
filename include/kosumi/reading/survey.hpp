#pragma once

#include "kosumi/reading/arena.hpp"

namespace kosumi::reading {

/// What can be seen in a situation without trying any move.
struct Survey {
    Survey(const Arena& arena, const Situation& situation);

    Cells empty;
    /// The target and the stones that have joined it.
    Cells target;
    /// The attacker's stones that cannot be captured.
    Cells wall;
    /// What the target can reach without crossing the wall. No move elsewhere matters.
    Cells room;
    /// Where the attacker can play a stone that is as safe as the wall, so that no eye is there.
    Cells border;
    /// The cells that might yet become eyes.
    Cells eye_space;
};

/// If the target can no longer be captured even though the defender always passes, the cells on
/// which that depends, and otherwise none. It has then joined a safe stone, captured a big chain,
/// or has two eyes by Benson's test.
Cells cells_that_give_life(const Arena& arena, const Situation& situation, const Survey& survey);

/// Whether the target has room for one eye at most and nothing to race against, so that the
/// attacker can capture it at leisure whoever moves first.
bool is_dead_shape(const Arena& arena, const Survey& survey);

} // namespace kosumi::reading
