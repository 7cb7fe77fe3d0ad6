#pragma once

#include "kosumi/play/player.hpp"

namespace kosumi::explain {

/// Completes "Kosumi plays on: ...". Empty if nothing is unfinished.
std::string describe(const play::Unfinished& unfinished);

} // namespace kosumi::explain
