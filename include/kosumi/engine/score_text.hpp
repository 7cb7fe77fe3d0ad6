#pragma once

#include "kosumi/companion/score_text.hpp"
#include "kosumi/engine/scorer.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using companion::count_summary;
using companion::resignation_summary;
using companion::score_sheet;

} // namespace kosumi::engine
