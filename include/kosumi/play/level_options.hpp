#pragma once

#include "kosumi/play/level.hpp"
#include "kosumi/support/option.hpp"

namespace kosumi::play {

/// The keys of a level: its part of the option table, and all that a file in configs/ may hold.
std::span<const Option<Level>> level_options();

} // namespace kosumi::play
