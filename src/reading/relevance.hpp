#pragma once

#include "kosumi/reading/survey.hpp"

/// Relevance zones. A proof comes with the cells that it depends on: the winner still wins if the
/// loser is given any number of stones elsewhere. So once a pass is refuted, every move outside
/// the zone of that refutation is refuted too, and need not be read.
///
/// A zone holds the points that either side plays on, the winner's chains that must not be
/// captured, and a liberty for each of those.
namespace kosumi::reading {

/// For a situation that the mover wins by `move`, after which the proof depends on `later`.
Cells zone_of_win(const Arena& arena, const Situation& situation, Cell move, Cells later);

/// For a situation that the mover loses. `refutations` is the union of the zones for the pass and
/// for every move inside `must_play`, the zone for the pass.
Cells zone_of_loss(const Arena& arena, const Situation& situation, Cells must_play,
                   Cells refutations);

} // namespace kosumi::reading
