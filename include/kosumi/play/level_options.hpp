#pragma once

#include "kosumi/play/level.hpp"
#include "kosumi/support/option.hpp"

namespace kosumi::play {

/// The keys of a level: its part of the option table, and all that a file in configs/ may hold.
std::span<const Option<Level>> level_options();

/// Whether two levels have the same budget, temperatures and focus.
bool search_alike(const Level& first, const Level& second);

} // namespace kosumi::play
