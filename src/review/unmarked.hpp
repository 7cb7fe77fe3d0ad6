#pragma once

#include "suspect.hpp"

#include <map>

namespace kosumi::review {

/// Every sharp step in the review's leads that is not a named mistake, with the reason. `suspects`
/// has the latest look at each move that seemed to lose points, by its index.
std::vector<UnmarkedDrop> unmarked_drops(const Game& game, const Review& review,
                                         std::span<const Color> colors,
                                         const std::map<int, Suspect>& suspects);

} // namespace kosumi::review
