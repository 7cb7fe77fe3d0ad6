#include "kosumi/terminal/who_plays.hpp"

#include "kosumi/engine/settings.hpp"
#include "kosumi/records/players.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"

#include <fmt/ranges.h>

namespace kosumi::terminal {

void ask_who_plays(companion::Settings& settings, Prompt& prompt) {
    if (!Prompt::is_interactive()) return;
    const std::vector<std::string> names = records::players_to_ask_about(settings);
    while (!names.empty()) {
        const std::string answer = prompt.ask_verbatim(fmt::format(
            "Who is playing? ({}, or a new name) [{}]: ", fmt::join(names, ", "), names.front()));
        try {
            engine::Settings checked;
            checked.set("player", answer.empty() ? names.front() : answer);
            settings.player = checked.player;
            return;
        } catch (const InputError& error) {
            print_line("{}", error.what());
        }
    }
}

} // namespace kosumi::terminal
