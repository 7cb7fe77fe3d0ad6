#pragma once

#include "kosumi/engine/settings.hpp"
#include "kosumi/support/option.hpp"

namespace kosumi::engine {

/// Every option that all subcommands share, a level's keys included, in the order of `--help`.
std::span<const Option<Settings>> option_table();

} // namespace kosumi::engine
