#include "kosumi/match/game_clock.hpp"

#include <fmt/format.h>

namespace kosumi::match {

std::string GameClock::setting_command() const {
    const play::TimeControl& time = control();
    if (time.kind == play::TimeControl::Kind::fischer)
        return fmt::format("kata-time_settings fischer {} {}", time.main_time, time.increment);
    if (time.kind != play::TimeControl::Kind::japanese) return standard_command();
    return fmt::format("kgs-time_settings byoyomi {} {} {}", time.main_time, time.period,
                       time.count);
}

std::string GameClock::standard_command() const {
    const play::TimeControl& time = control();
    return fmt::format("time_settings {} {} {}", time.main_time, time.period,
                       time.kind == play::TimeControl::Kind::japanese ? 1 : time.count);
}

std::string GameClock::time_left() const {
    return fmt::format("{} {}", static_cast<int>(left().seconds), left().count);
}

bool GameClock::charge(double seconds) {
    if (!run(seconds)) return false;
    press();
    return true;
}

} // namespace kosumi::match
