#include "options.hpp"

#include "kosumi/engine/option_table.hpp"
#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/files.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"
#include "subcommands.hpp"

#include <fmt/ranges.h>

namespace kosumi::cli {
namespace {

/// These steer the reading of the command line itself, and so have no place in a config file.
constexpr std::array command_line_only{
    OptionSpec{"config", "FILE", "these options as key = value; the command line wins"},
    OptionSpec{"help", "", "show this text"},
    OptionSpec{"version", "", "show the version"},
};

/// What people type out of habit from other engines. It changes nothing.
constexpr std::array<Option<Options>, 2> habits{{
    {"gtp", "", "", [](Options&, auto, auto) {}},
    {"mode", "gtp", "",
     [](Options&, auto, auto value) {
         if (lower_case(value) != "gtp")
             throw InputError{"mode can only be gtp, not {}", excerpt(value)};
     }},
}};

template <typename Target>
void add_specs(std::vector<OptionSpec>& specs, std::span<const Option<Target>> table) {
    for (const Option<Target>& option : table) {
        const auto is_same = [&](const OptionSpec& spec) { return spec.name == option.name; };
        if (std::none_of(specs.begin(), specs.end(), is_same)) specs.push_back(option.spec());
    }
}

std::vector<OptionSpec> shared_specs() {
    std::vector<OptionSpec> specs;
    add_specs(specs, engine::option_table());
    add_specs<Options>(specs, habits);
    for (const OptionSpec& spec : command_line_only) specs.push_back(spec);
    return specs;
}

/// The subcommand that has this option as its own: the one being run, or else the first that has
/// it. Null for a shared option.
const Subcommand* owner_of(std::string_view key, const Options& options) {
    const Subcommand* owner = nullptr;
    for (const Subcommand& subcommand : subcommands()) {
        if (find_option(subcommand.options, key) == nullptr) continue;
        if (owner == nullptr || subcommand.name == options.command) owner = &subcommand;
    }
    return owner;
}

void apply_option(Options& options, const std::string& key, const std::string& value) {
    if (const Subcommand* const owner = owner_of(key, options)) {
        // One config file may serve several subcommands. The others' keys are only checked.
        Options unused;
        find_option(owner->options, key)
            ->set(owner->name == options.command ? options : unused, key, value);
    } else if (const auto* const habit = find_option<Options>(habits, key)) {
        habit->set(options, key, value);
    } else {
        options.settings.set(key, value);
    }
}

bool is_path_option(std::string_view key, const Options& options) {
    if (const Subcommand* const owner = owner_of(key, options))
        return find_option(owner->options, key)->is_path();
    const auto* const option = find_option(engine::option_table(), key);
    return option != nullptr && option->is_path();
}

void apply_entries(Options& options, std::vector<ConfigEntry> entries) {
    // Choosing a level drops the changes to a level, so it must come before them.
    std::stable_partition(entries.begin(), entries.end(),
                          [](const ConfigEntry& entry) { return entry.key == "level"; });
    for (const ConfigEntry& entry : entries) {
        try {
            apply_option(options, entry.key, entry.value);
        } catch (const InputError& error) {
            const std::string_view message = error.what();
            if (entry.place.starts_with("--") && message.starts_with(entry.key))
                throw InputError{"--{}", message};
            throw InputError{"{}: {}", entry.place, message};
        }
    }
}

std::vector<ConfigEntry> read_config(const std::filesystem::path& file, const Options& options) {
    std::vector<ConfigEntry> entries = parse_config(read_text_file(file), file.string());
    // A GUI starts the engine in a folder of its own choosing, so paths start at the config file.
    for (ConfigEntry& entry : entries) {
        const bool names_no_file =
            entry.value.empty() || (entry.key == "network" && entry.value == "embedded");
        if (is_path_option(entry.key, options) && !names_no_file)
            entry.value = (file.parent_path() / expand_home(entry.value)).string();
    }
    return entries;
}

/// A level and the `playouts` beside it are an opponent's, and say nothing about a review or
/// practice.
void drop_opponent(std::vector<ConfigEntry>& entries) {
    const auto is_level = [](const ConfigEntry& entry) { return entry.key == "level"; };
    if (std::none_of(entries.begin(), entries.end(), is_level)) return;
    std::erase_if(entries, [&](const ConfigEntry& entry) {
        return is_level(entry) || entry.key == "playouts";
    });
}

void require_meaning(std::string_view shared_key, const Subcommand& subcommand) {
    const std::span<const std::string_view> keys = subcommand.only_shared_options;
    if (keys.empty() || std::find(keys.begin(), keys.end(), shared_key) != keys.end()) return;
    throw InputError{"--{} is no option of kosumi {} itself, whose general options are --{}",
                     shared_key, subcommand.name, fmt::join(keys, ", --")};
}

void respell(std::string& argument, const Subcommand& subcommand) {
    for (const auto& [foreign, own] : subcommand.foreign_spellings) {
        // A single letter may have its number attached, as in -t4.
        const bool has_number = foreign.size() == 2 && argument.starts_with(foreign) &&
                                parse_integer(std::string_view{argument}.substr(2));
        if (has_number) argument = fmt::format("--{}={}", own, argument.substr(2));
        if (argument == foreign) argument = fmt::format("--{}", own);
    }
}

std::vector<std::string> in_own_spelling(std::vector<std::string> arguments) {
    std::vector<const Subcommand*> named;
    for (const Subcommand& subcommand : subcommands()) {
        if (std::count(arguments.begin(), arguments.end(), subcommand.name) > 0)
            named.push_back(&subcommand);
    }
    if (named.empty()) named.push_back(&find_subcommand(Options{}.command));
    for (const Subcommand* const subcommand : named) {
        for (std::string& argument : arguments) respell(argument, *subcommand);
    }
    return arguments;
}

void choose_subcommand(Options& options, const std::vector<std::string>& words) {
    if (!words.empty()) {
        options.command = words.front();
        options.words.assign(words.begin() + 1, words.end());
    }
    const Subcommand& subcommand = find_subcommand(options.command);
    options.mode = subcommand.mode;
    if (subcommand.take_words != nullptr) {
        subcommand.take_words(options);
    } else if (!options.words.empty()) {
        throw InputError{"unexpected argument {}", excerpt(options.words.front())};
    }
}

Options read_options(const std::vector<std::string>& arguments, Options options) {
    std::vector<OptionSpec> specs = shared_specs();
    for (const Subcommand& subcommand : subcommands()) add_specs(specs, subcommand.options);
    const CommandLine line = parse_command_line(in_own_spelling(arguments), specs);
    const bool wants_help = line.has("help") || (!line.words.empty() && line.words[0] == "help");
    if (wants_help || line.has("version")) {
        options.mode = wants_help ? Mode::help : Mode::version;
        return options;
    }
    choose_subcommand(options, line.words);

    std::vector<ConfigEntry> given;
    for (const auto& [key, value] : line.options) {
        const Subcommand* const owner = owner_of(key, options);
        if (owner != nullptr && owner->name != options.command)
            throw InputError{"--{} is an option of kosumi {}", key, owner->name};
        if (owner == nullptr) require_meaning(key, find_subcommand(options.command));
        if (owner == nullptr && key != "config") options.given_shared_option = key;
        if (key == "config") {
            std::vector<ConfigEntry> entries = read_config(expand_home(value), options);
            if (options.mode == Mode::review || options.mode == Mode::practice)
                drop_opponent(entries);
            apply_entries(options, entries);
        } else {
            given.push_back({key, value, "--" + key});
        }
    }
    apply_entries(options, given);
    return options;
}

} // namespace

Options parse_options(const std::vector<std::string>& arguments) {
    return parse_options(arguments, {});
}

Options parse_options(const std::vector<std::string>& arguments, Options defaults) {
    Options options = read_options(arguments, defaults);
    const auto take_defaults = find_subcommand(options.command).take_defaults;
    if (take_defaults == nullptr || !options.own.has_value()) return options;
    // Kosumi's own options win over another engine's, so they are read again on top of those.
    take_defaults(options, defaults.settings);
    return read_options(arguments, std::move(defaults));
}

std::string help_text() {
    std::string text = "Kosumi, a Go engine.\n\n";
    const auto add_usage = [&](const std::string& usage, std::string_view summary) {
        text += fmt::format("  {:<26}  {}\n", usage, summary);
    };
    for (const Subcommand& subcommand : subcommands()) {
        const std::string name =
            subcommand.mode == Mode::gtp ? "" : " " + std::string{subcommand.name};
        add_usage(fmt::format("kosumi{} {}", name, subcommand.usage), subcommand.summary);
    }
    add_usage("kosumi-stats", "wins, losses and streaks");
    text += "\nOptions:\n" + describe_options(shared_specs());
    for (const Subcommand& subcommand : subcommands()) {
        std::vector<OptionSpec> own;
        add_specs(own, subcommand.options);
        if (!own.empty())
            text +=
                fmt::format("\nOptions of kosumi {}:\n{}", subcommand.name, describe_options(own));
    }
    return text;
}

} // namespace kosumi::cli
