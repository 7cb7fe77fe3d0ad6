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

/// gtp2ogs turns Fischer time into a main time of the initial time less the increment.
double main_time_argument(std::string_view text) {
    return std::max(0.0, number_argument(text));
}

/// A negative number means none.
double limit_argument(std::string_view text) {
    const double seconds = number_argument(text);
    return seconds < 0 ? std::numeric_limits<double>::infinity() : seconds;
}

std::string time_settings(Session& session, const Args& args) {
    session.engine().clock().set(TimeControl::from_gtp(
        main_time_argument(args[0]), duration_argument(args[1]), count_argument(args[2])));
    return "";
}

std::string kgs_time_settings(Session& session, const Args& args) {
    const std::string kind = lower_case(args[0]);
    const bool is_japanese = kind == "byoyomi" || kind == "byo-yomi";
    TimeControl control;
    if (kind == "absolute" && args.size() == 2) {
        control = TimeControl::from_gtp(main_time_argument(args[1]), 0, 0);
    } else if ((kind == "canadian" || is_japanese) && args.size() == 4) {
        const int count = count_argument(args[3]);
        const double period = duration_argument(args[2]);
        // Here no periods means no overtime, where time_settings would mean no limit.
        control = TimeControl::from_gtp(main_time_argument(args[1]), count > 0 ? period : 0, count);
        if (is_japanese && control.count > 0) control.kind = TimeControl::Kind::japanese;
    } else if (kind != "none" || args.size() != 1) {
        throw InputError{
            "syntax error: expected none, absolute M, canadian M B STONES or byoyomi M B PERIODS"};
    }
    session.engine().clock().set(control);
    return "";
}

std::string kata_time_settings(Session& session, const Args& args) {
    const std::string kind = lower_case(args[0]);
    if (!kind.starts_with("fischer")) return kgs_time_settings(session, args);
    const bool is_capped = kind == "fischer-capped" && args.size() == 5;
    if (!is_capped && (kind != "fischer" || args.size() != 3)) {
        throw InputError{"syntax error: expected fischer M INCREMENT or fischer-capped M INCREMENT "
                         "MOST LONGEST-MOVE"};
    }
    TimeControl control{.kind = TimeControl::Kind::fischer,
                        .main_time = main_time_argument(args[1]),
                        .increment = duration_argument(args[2])};
    if (is_capped) {
        control.most_time = limit_argument(args[3]);
        control.longest_move = limit_argument(args[4]);
    }
    session.engine().clock().set(control);
    return "";
}

std::string list_time_settings(Session& /*session*/, const Args& /*args*/) {
    return "none absolute byoyomi canadian fischer fischer-capped";
}

std::string time_left(Session& session, const Args& args) {
    session.engine().clock().report(color_argument(args[0]), number_argument(args[1]),
                                    count_argument(args[2]));
    return "";
}

constexpr std::array clock_table{
    Command{"time_settings", 3, 3, time_settings},
    Command{"kgs-time_settings", 1, 4, kgs_time_settings},
    Command{"kata-time_settings", 1, 5, kata_time_settings},
    Command{"kata-list_time_settings", 0, 0, list_time_settings},
    Command{"time_left", 3, 3, time_left},
};

} // namespace

std::span<const Command> clock_commands() {
    return clock_table;
}

} // namespace kosumi::gtp
