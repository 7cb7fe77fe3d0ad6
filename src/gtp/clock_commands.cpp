#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::gtp {
namespace {

using play::TimeControl;

double duration_argument(std::string_view text) {
    const double seconds = number_argument(text);
    if (seconds < 0) throw InputError{"syntax error: a time cannot be negative"};
    return seconds;
}

std::string time_settings(Session& session, const Args& args) {
    session.engine().clock().set(TimeControl::from_gtp(
        duration_argument(args[0]), duration_argument(args[1]), count_argument(args[2])));
    return "";
}

std::string kgs_time_settings(Session& session, const Args& args) {
    const std::string kind = lower_case(args[0]);
    TimeControl control;
    if (kind == "absolute" && args.size() == 2) {
        control = TimeControl::from_gtp(duration_argument(args[1]), 0, 0);
    } else if ((kind == "canadian" || kind == "byoyomi") && args.size() == 4) {
        const int count = count_argument(args[3]);
        const double period = duration_argument(args[2]);
        // Here no periods means no overtime, where time_settings would mean no limit.
        control = TimeControl::from_gtp(duration_argument(args[1]), count > 0 ? period : 0, count);
        if (kind == "byoyomi" && control.count > 0) control.kind = TimeControl::Kind::japanese;
    } else if (kind != "none" || args.size() != 1) {
        throw InputError{
            "syntax error: expected none, absolute M, canadian M B STONES or byoyomi M B PERIODS"};
    }
    session.engine().clock().set(control);
    return "";
}

std::string time_left(Session& session, const Args& args) {
    session.engine().clock().report(color_argument(args[0]), number_argument(args[1]),
                                    count_argument(args[2]));
    return "";
}

constexpr std::array clock_table{
    Command{"time_settings", 3, 3, time_settings},
    Command{"kgs-time_settings", 1, 4, kgs_time_settings},
    Command{"time_left", 3, 3, time_left},
};

} // namespace

std::span<const Command> clock_commands() {
    return clock_table;
}

} // namespace kosumi::gtp
