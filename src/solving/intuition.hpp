#pragma once

#include "kosumi/board/position.hpp"

namespace kosumi::solving {

/// How likely each of `choices` is to be the answer, if this framed position is a problem. It comes
/// from a model that has learnt the first moves of problems, and reads nothing.
ByPoint<float> guess_answer(Position position, const PointSet& choices);

} // namespace kosumi::solving
