// KataGo's commands for its settings.
#include "commands.hpp"
#include "kosumi/engine/katago_keys.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::gtp {
namespace {

std::string set_parameter(Session& session, const Args& args) {
    session.engine().configure_katago({{args[0], args.size() > 1 ? args[1] : ""}});
    return "";
}

std::string set_parameters(Session& session, const Args& args) {
    const auto changes = parse_flat_json(fmt::format("{}", fmt::join(args, " ")));
    if (!changes) throw InputError{"syntax error: expected a JSON object of plain values"};
    session.engine().configure_katago(*changes);
    return "";
}

std::string get_parameter(Session& session, const Args& args) {
    for (const auto& [key, value] : engine::katago_keys_of(session.engine().settings())) {
        if (lower_case(key) == lower_case(args[0])) return value;
    }
    throw InputError{"Kosumi has no parameter {}; see kata-list-params", excerpt(args[0])};
}

std::string get_parameters(Session& session, const Args& /*args*/) {
    std::vector<std::string> members;
    for (const auto& [key, value] : engine::katago_keys_of(session.engine().settings())) {
        const bool is_text = !parse_number(value) && value != "true" && value != "false";
        members.push_back(fmt::format(R"("{0}":{2}{1}{2})", key, value, is_text ? "\"" : ""));
    }
    return fmt::format("{{{}}}", fmt::join(members, ","));
}

std::string list_parameter_names(Session& session, const Args& /*args*/) {
    std::vector<std::string> keys;
    for (const auto& [key, value] : engine::katago_keys_of(session.engine().settings()))
        keys.push_back(key);
    return fmt::format("{}", fmt::join(keys, " "));
}

std::string clear_cache(Session& session, const Args& /*args*/) {
    session.engine().forget_searches();
    return "";
}

constexpr std::array parameter_table{
    Command{"kata-set-param", 1, 2, set_parameter},
    Command{"kata-set-params", 1, Command::many, set_parameters},
    Command{"kata-get-param", 1, 1, get_parameter},
    Command{"kata-get-params", 0, 0, get_parameters},
    Command{"kata-list-params", 0, 0, list_parameter_names},
    Command{"kata-get-models", 0, 0,
            [](Session&, const Args&) { return std::string{engine::models_as_json}; }},
    Command{"clear_cache", 0, 0, clear_cache},
};

} // namespace

std::span<const Command> parameter_commands() {
    return parameter_table;
}

} // namespace kosumi::gtp
