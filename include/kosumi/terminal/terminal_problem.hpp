#pragma once

#include "kosumi/practice/problem.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Reads the person's moves until the problem is solved, or the person gives up.
void pose(practice::Problem& problem, Prompt& prompt);

} // namespace kosumi::terminal
