#include "kosumi/explain/clock_text.hpp"

#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kosumi::explain {
namespace {

/// Rounded up, as a game clock does, so that 0:00 means that the time is over.
std::string clock_face(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::ceil(seconds));
    if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
    return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

} // namespace

std::string time_control_text(const play::TimeControl& control) {
    using Kind = play::TimeControl::Kind;
    const std::string main_time = clock_face(control.main_time) + " each";
    if (control.kind == Kind::fischer)
        return fmt::format("{}, and every move adds {}", main_time, clock_face(control.increment));
    if (control.count == 0) return main_time + " for the whole game";
    const std::string period = clock_face(control.period);
    return fmt::format("{}{}", control.main_time > 0 ? main_time + ", and then " : "",
                       control.kind == Kind::japanese
                           ? fmt::format("{} of {}", count_of(control.count, "period"), period)
                           : fmt::format("{} for {}", period, count_of(control.count, "move")));
}

std::string time_left_text(const play::PlayerClock& clock) {
    const auto [seconds, count] = clock.left();
    if (count == 0) return clock_face(seconds);
    return clock.control().kind == play::TimeControl::Kind::japanese
               ? fmt::format("{} ({})", clock_face(seconds), count_of(count, "period"))
               : fmt::format("{} for {}", clock_face(seconds), count_of(count, "move"));
}

} // namespace kosumi::explain
