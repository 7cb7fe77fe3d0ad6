// GNU Go's commands that Kigo needs, apart from those for scoring.
#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

/// GNU Go's levels 1 to 10, which are the stops of Kigo's slider.
constexpr std::array<std::string_view, 10> ranks_by_number{"25k", "20k", "16k", "12k", "9k",
                                                           "6k",  "3k",  "1d",  "3d",  "5d"};

std::string choose_numbered_level(Session& session, const Args& args) {
    const int number = std::clamp<int>(count_argument(args[0]), 1, ranks_by_number.size());
    const std::string_view rank = ranks_by_number.at(number - 1);
    // Kigo sends this before every move, so level auto could not be had if it gave way.
    const std::string current = session.engine().settings().level().name;
    if (current != rank && current != play::auto_level) session.engine().configure("level", rank);
    return "";
}

/// Each move is followed by its win rate in percent, which Kigo writes on the point.
template <Color Mover> std::string top_moves(Session& session, const Args& /*args*/) {
    constexpr std::size_t most_moves = 5;
    const search::Report report = glance(session, Mover);
    std::vector<std::string> entries;
    for (const search::MoveReport& move :
         std::span{report.moves}.first(std::min(engine::well_visited_moves(report), most_moves))) {
        if (!move.move.is_pass())
            entries.push_back(fmt::format("{} {:.0f}", to_string(move.move), 100 * move.win_rate));
    }
    return fmt::format("{}", fmt::join(entries, " "));
}

/// The latest first.
std::string move_history(Session& session, const Args& /*args*/) {
    std::vector<std::string> lines;
    for (const auto& [color, move] : session.game().moves()) {
        lines.push_back(fmt::format("{} {}", lower_case(color_name(color)),
                                    move.is_pass() ? "PASS" : to_string(move)));
    }
    return fmt::format("{}", fmt::join(lines.rbegin(), lines.rend(), "\n"));
}

constexpr std::array gnu_go_table{
    Command{"level", 1, 1, choose_numbered_level},
    Command{"top_moves_black", 0, 0, top_moves<Color::black>},
    Command{"top_moves_white", 0, 0, top_moves<Color::white>},
    Command{"move_history", 0, 0, move_history},
    Command{"query_boardsize", 0, 0,
            [](Session& session, const Args&) { return short_text(session.game().size(), ':'); }},
    Command{"get_komi", 0, 0,
            [](Session& session, const Args&) { return format_number(session.game().komi()); }},
    Command{
        "get_handicap", 0, 0,
        [](Session& session, const Args&) { return std::to_string(session.game().handicap()); }},
};

} // namespace

std::span<const Command> gnu_go_commands() {
    return gnu_go_table;
}

} // namespace kosumi::gtp
