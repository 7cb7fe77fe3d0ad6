#pragma once

#include "kosumi/scoring/scorer.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using scoring::Scorer;
using scoring::Verdict;

} // namespace kosumi::engine
