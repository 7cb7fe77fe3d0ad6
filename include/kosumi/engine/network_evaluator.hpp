#pragma once

#include "kosumi/play/network_evaluator.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::NetworkEvaluator;

} // namespace kosumi::engine
