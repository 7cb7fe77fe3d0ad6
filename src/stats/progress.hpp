#pragma once

#include "kosumi/records/archive.hpp"

namespace kosumi::stats {

/// For each player and board size: the rating over time, how level auto has moved, and what to try
/// after a streak. Empty if there is nothing to say, and otherwise begins with an empty line.
std::string progress_notes(const std::vector<records::Entry>& entries);

} // namespace kosumi::stats
