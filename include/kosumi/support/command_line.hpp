#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kosumi {

struct OptionSpec {
    std::string_view name;
    /// Such as "FILE". Empty for a switch, whose value is then "true".
    std::string_view value_name;
    std::string_view help;
};

struct CommandLine {
    /// The values of a repeated option are in the order in which they were given.
    std::multimap<std::string, std::string, std::less<>> options;
    std::vector<std::string> words;

    bool has(std::string_view name) const { return options.contains(name); }
    /// The last that was given. Empty if there is none.
    std::string value(std::string_view name) const {
        return has(name) ? std::prev(options.upper_bound(name))->second : "";
    }
};

/// Throws an InputError that names the wrong option. `-h` is `--help`, and `-o` `--output`.
/// Several options in one pair of quotation marks, such as "--level hard", are a word.
CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               std::span<const OptionSpec> specs);

/// Splits at blanks, except inside quotation marks.
std::vector<std::string> split_command(const std::string& command);

/// A line for each option that has a help text.
std::string describe_options(std::span<const OptionSpec> specs);

} // namespace kosumi
