#pragma once

#include "kosumi/review/review.hpp"

#include <string>

namespace kosumi::terminal {

/// The lead through a game, in under 80 columns, with a ^ below each mistake. `first_number` is the
/// number of the game's first move. Without `uses_blocks` it is plain ASCII.
std::string score_chart(const review::Review& review, int first_number, bool uses_blocks);

} // namespace kosumi::terminal
