#pragma once

#include "companion/problem.hpp"
#include "prompt.hpp"

namespace kosumi::cli {

/// Reads the person's moves until the problem is solved, or the person gives up.
void pose(companion::Problem& problem, Prompt& prompt);

} // namespace kosumi::cli
