#pragma once

#include "kosumi/play/player_clock.hpp"

namespace kosumi::explain {

/// Such as "10:00 each, and then 5 periods of 0:30".
std::string time_control_text(const play::TimeControl& control);
/// Such as "9:41", "0:30 (3 periods)" or "4:10 for 12 moves".
std::string time_left_text(const play::PlayerClock& clock);

} // namespace kosumi::explain
