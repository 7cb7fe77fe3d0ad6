#pragma once

#include "evidence.hpp"

namespace kosumi::scoring {

/// Makes a guess at the dead stones more plausible, by changing one group's status at a time.
PointSet reconcile(const Board& board, const Evidence& evidence, const PointSet& dead);

} // namespace kosumi::scoring
