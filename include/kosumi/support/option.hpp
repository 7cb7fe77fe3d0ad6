#pragma once

#include "kosumi/support/command_line.hpp"

#include <filesystem>

namespace kosumi {

/// One row of an option table. The command line, config files, `kosumi-param` and `--help` all read
/// such rows, so a new option needs nothing but its row and its line in the manual.
template <typename Target> struct Option {
    std::string_view name;
    /// Such as "N". Empty for a switch. "FILE" and "DIR" mark a path, which in a config file is
    /// relative to that file.
    std::string_view value_name;
    /// Empty for an option that `--help` leaves out.
    std::string_view help;
    /// Throws an InputError that begins with the key.
    void (*set)(Target& target, std::string_view key, std::string_view value);
    /// Whether `kosumi-param` may change it during a game.
    bool is_live = false;
    /// The current value, for a GUI's dialog. Null for an option that the dialog leaves out.
    std::string (*show)(const Target& target) = nullptr;
    /// What the dialog offers. Null for a switch or free text.
    std::vector<std::string> (*choices)() = nullptr;

    OptionSpec spec() const { return {name, value_name, help}; }
    bool is_path() const { return value_name == "FILE" || value_name == "DIR"; }
};

/// Null if the table has no such row.
template <typename Target>
const Option<Target>* find_option(std::span<const Option<Target>> table, std::string_view name) {
    for (const Option<Target>& option : table) {
        if (option.name == name) return &option;
    }
    return nullptr;
}

/// With a leading "~/" expanded. Throws an InputError if the text is empty.
std::filesystem::path path_value(std::string_view key, std::string_view text);

} // namespace kosumi
