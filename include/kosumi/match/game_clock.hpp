#pragma once

#include "kosumi/play/player_clock.hpp"

namespace kosumi::match {

/// A player's clock, and what GTP tells a program about it.
class GameClock : public play::PlayerClock {
public:
    using PlayerClock::PlayerClock;

    /// The GTP command that sets this clock.
    std::string setting_command() const;
    /// For a program that knows only GTP's own clocks. A Japanese period becomes a Canadian one
    /// of one stone, and an increment shows only in `time_left`.
    std::string standard_command() const;
    /// The seconds and the count for GTP's time_left.
    std::string time_left() const;
    /// For a whole move. False if it has lost on time.
    bool charge(double seconds);
};

} // namespace kosumi::match
