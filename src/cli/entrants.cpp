#include "entrants.hpp"

#include "kosumi/board/rule_text.hpp"
#include "kosumi/support/command_line.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "options.hpp"

namespace kosumi::cli {
namespace {

bool is_level(std::string_view word) {
    try {
        engine::Settings{}.set("level", word);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// None for another program.
std::optional<std::vector<std::string>> own_options_in(std::vector<std::string> words) {
    if (words.empty()) throw InputError{"a side of the match is empty"};
    const std::string first = words.front();
    if (first == "kosumi") {
        words.erase(words.begin());
    } else if (first.ends_with(".cfg")) {
        words.insert(words.begin(), "--config");
    } else if (is_level(first)) {
        words.insert(words.begin(), "--level");
    } else if (!first.starts_with("--")) {
        return std::nullopt;
    }
    return words;
}

std::vector<std::string> rules_commands(const Rules& rules) {
    std::vector<std::string> commands{"kata-set-rules " + rules_as_json(rules)};
    // A set that is only similar could make a program refuse a legal move, or miscount a handicap.
    for (const std::string_view name : {"chinese", "japanese", "aga", "new_zealand"}) {
        if (find_rules(name) == rules) commands.push_back(fmt::format("kgs-rules {}", name));
    }
    return commands;
}

} // namespace

double timeout_value(std::string_view key, std::string_view text) {
    return number_in_range(key, text, 0.01, 1'000'000);
}

int jobs_value(std::string_view key, std::string_view text) {
    return integer_in_range(key, text, 1, 1024);
}

match::Entrant parse_entrant(const std::string& text, const Rules& rules) {
    const std::vector<std::string> words = is_level(text) ? std::vector{text} : split_command(text);
    const std::optional<std::vector<std::string>> arguments = own_options_in(words);
    if (!arguments)
        return {text, [words] { return match::start_external(words); }, rules_commands(rules)};

    Options defaults;
    defaults.settings.threads = 1;
    defaults.settings.rules = rules;
    defaults.settings.are_rules_given = true;
    // Otherwise it would count the game for a reader before its last move is timed.
    defaults.settings.client = "match";
    try {
        Options options = parse_options(*arguments, defaults);
        if (options.mode != Mode::gtp) throw InputError{"it does not speak GTP"};
        if (options.settings.rules != rules)
            throw InputError{"the match has other rules; give it --rules {}",
                             options.settings.rules.name};
        if (!options.settings.log_file.empty())
            throw InputError{
                "--log needs Kosumi to run as a program: start the side with its path"};
        options.settings.recording = records::Recording::never;
        return {text, [options] { return match::start_own(options.settings); }};
    } catch (const InputError& error) {
        throw InputError{"{}: {}", excerpt(text), error.what()};
    }
}

} // namespace kosumi::cli
