#pragma once

#include "kosumi/records/review_log.hpp"

namespace kosumi::stats {

/// For each player and board size, the points lost a move from the first reviewed game to the
/// latest. Empty if there is none, and otherwise begins with an empty line.
std::string loss_trends(const std::vector<records::LoggedReview>& reviews);

} // namespace kosumi::stats
