#pragma once

#include "kosumi/records/archive.hpp"

namespace kosumi::records {

/// After a streak, a sentence with the level or handicap to try next, and otherwise nothing.
/// `history` holds one player's counted games on one board size, at least one, oldest first.
std::string streak_advice(const std::vector<const Entry*>& history);

} // namespace kosumi::records
