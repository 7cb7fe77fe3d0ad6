#pragma once

#include "kosumi/play/resignation.hpp"

/// The names under which these were released.
namespace kosumi::engine {

using play::ResignationPolicy;

} // namespace kosumi::engine
