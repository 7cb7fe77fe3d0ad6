#include "arguments.hpp"
#include "commands.hpp"
#include "kosumi/engine/option_table.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string choose_level(Session& session, const Args& args) {
    if (args.empty()) return session.engine().settings().level().name;
    // A rank may be two words, as in "12 kyu".
    session.engine().configure("level", fmt::format("{}", fmt::join(args, " ")));
    return "";
}

std::string choose_recording(Session& session, const Args& args) {
    session.engine().configure("record", args[0]);
    return "";
}

/// The control that GoGui's dialog shows for an option whose value is `current`.
std::string control_for(const Option<engine::Settings>& option, const std::string& current) {
    if (option.choices == nullptr) return option.value_name.empty() ? "bool" : "string";
    std::vector<std::string> choices = option.choices();
    if (std::count(choices.begin(), choices.end(), current) == 0) choices.push_back(current);
    return fmt::format("list/{}", fmt::join(choices, "/"));
}

std::string list_parameters(Session& session) {
    engine::Settings in_force = session.engine().settings();
    // A loaded file may have brought its own rules.
    in_force.rules = session.game().rules();
    std::vector<std::string> lines;
    for (const Option<engine::Settings>& option : engine::option_table()) {
        if (option.show == nullptr) continue;
        const std::string value = option.show(in_force);
        lines.push_back(fmt::format("[{}] {} {}", control_for(option, value), option.name, value));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string parameter(Session& session, const Args& args) {
    if (args.empty()) return list_parameters(session);
    std::vector<std::string_view> keys;
    for (const Option<engine::Settings>& option : engine::option_table()) {
        if (option.is_live) keys.push_back(option.name);
    }
    if (args.size() != 2 || std::count(keys.begin(), keys.end(), args[0]) == 0) {
        throw InputError{"syntax error: expected one of {}, and a value", fmt::join(keys, ", ")};
    }
    const bool is_unchanged =
        args[0] == "level" && args[1] == session.engine().settings().level().name;
    if (!is_unchanged) session.engine().configure(args[0], args[1]);
    return "";
}

std::string continue_game(Session& session, const Args& /*args*/) {
    const std::optional<records::SavedGame> saved = records::first_to_continue(
        session.engine().keeper().games_to_continue(false), false,
        [&](const std::string& problem) { session.channel().note(problem); });
    if (!saved) throw InputError{"there is no unfinished game to continue"};
    session.engine().resume(*saved);
    if (records::Archive{session.engine().settings().data_folder}.is_variation(saved->path))
        session.channel().note(companion::variation_warning);
    session.loaded_properties.clear();
    const auto& [path, info, game] = *saved;
    return fmt::format("{0} at {1}, you are {2}, {3} to play after {4}\n{5}",
                       to_string(game.size()), session.engine().settings().level().name,
                       color_name(opponent(info.engine_color.value())), color_name(game.to_move()),
                       count_of(game.move_count(), "move"), printable(path.string()));
}

std::string show_result(Session& session, const Args& /*args*/) {
    if (session.game().is_over() || session.game().is_in_cycle())
        session.engine().keeper().note_finish(session.game());
    if (std::optional<std::string> result = session.engine().keeper().result()) return *result;
    throw InputError{"no game has ended yet"};
}

constexpr std::array kosumi_table{
    Command{"kosumi-level", 0, 2, choose_level},
    Command{"kosumi-param", 0, 2, parameter},
    Command{"kosumi-record", 1, 1, choose_recording},
    Command{"kosumi-continue", 0, 0, continue_game},
    Command{"kosumi-result", 0, 0, show_result},
};

} // namespace

std::span<const Command> kosumi_commands() {
    return kosumi_table;
}

} // namespace kosumi::gtp
