#pragma once

#include "evidence.hpp"

namespace kosumi::scoring {

/// Makes a guess at the dead stones more plausible, by changing one group's status at a time.
PointSet reconcile(const Board& board, const Evidence& evidence, const PointSet& dead);

/// Stones cannot owe their death to other dead stones. Where dead stones of both colours touch, or
/// a side's dead stones lie in its own territory, this brings the likelier ones back to life.
PointSet without_contradictions(const Board& board, const Evidence& evidence, PointSet dead);

} // namespace kosumi::scoring
