#include "commands.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/support/version.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string set_random_seed(Session& session, const Args& args) {
    const std::optional<std::int64_t> seed = parse_integer(args[0]);
    if (!seed) throw InputError{"syntax error: the seed must be a whole number"};
    session.engine().set_seed(static_cast<std::uint64_t>(*seed));
    return {};
}

std::string engine_name(Session& session, const Args& /*args*/) {
    const std::string& given = session.engine().settings().gtp_name;
    return given.empty() ? std::string{session.client().engine_name} : given;
}

std::string engine_version(Session& session, const Args& args) {
    const std::string& given = session.engine().settings().gtp_version;
    if (!given.empty()) return given;
    // A client that takes Kosumi for KataGo switches features on by the version.
    if (engine_name(session, args).starts_with("KataGo"))
        return fmt::format("{}+Kosumi-{}", engine::katago_version, version);
    return std::string{version};
}

std::string cpu_time(Session& /*session*/, const Args& /*args*/) {
    return fmt::format("{:.3f}", cpu_seconds());
}

std::string list_commands(Session& /*session*/, const Args& /*args*/) {
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    std::sort(names.begin(), names.end());
    return fmt::format("{}", fmt::join(names, "\n"));
}

std::string known_command(Session& /*session*/, const Args& args) {
    return find_command(args[0]) ? "true" : "false";
}

std::string quit(Session& session, const Args& /*args*/) {
    session.close();
    session.quit();
    return "";
}

constexpr std::array protocol_table{
    Command{"protocol_version", 0, 0, [](Session&, const Args&) { return std::string{"2"}; }},
    Command{"name", 0, 0, engine_name},
    Command{"version", 0, 0, engine_version},
    Command{"cputime", 0, 0, cpu_time},
    Command{"gomill-cpu_time", 0, 0, cpu_time},
    Command{"set_random_seed", 1, 1, set_random_seed},
    Command{"list_commands", 0, 0, list_commands},
    Command{"known_command", 1, 1, known_command},
    Command{"quit", 0, 0, quit},
};

} // namespace

std::span<const Command> protocol_commands() {
    return protocol_table;
}

const std::vector<Command>& all_commands() {
    static const std::vector<Command> table = [] {
        std::vector<Command> commands;
        for (const std::span<const Command> family :
             {protocol_commands(), board_commands(), move_commands(), clock_commands(),
              file_commands(), scoring_commands(), solving_commands(), analysis_commands(),
              network_commands(), parameter_commands(), gogui_commands(), gnu_go_commands(),
              kosumi_commands()}) {
            commands.insert(commands.end(), family.begin(), family.end());
        }
        return commands;
    }();
    return table;
}

std::optional<Command> find_command(std::string_view name) {
    for (const Command& command : all_commands()) {
        if (command.name == name) return command;
    }
    return std::nullopt;
}

} // namespace kosumi::gtp
