#include "kosumi/support/command_line.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include <utility>

namespace kosumi {

CommandLine parse_command_line(const std::vector<std::string>& arguments,
                               std::span<const OptionSpec> specs) {
    namespace po = boost::program_options;
    po::options_description known;
    for (const OptionSpec& spec : specs) {
        std::string name{spec.name};
        if (name == "help" || name == "output") name += std::string{',', name.front()};
        known.add_options()(name.c_str(), new po::untyped_value{spec.value_name.empty()});
    }
    // No abbreviations: one that works today would break when a later option shares its letters.
    const int style =
        po::command_line_style::default_style ^ po::command_line_style::allow_guessing;
    const auto quoted_options = [](std::vector<std::string>& rest) {
        const std::string first = rest.front();
        if (!first.starts_with("--") || first.find(' ') >= first.find('='))
            return std::vector<po::option>{};
        rest.erase(rest.begin());
        return std::vector{po::option{"", {first}}};
    };
    CommandLine line;
    try {
        for (const po::option& option : po::command_line_parser{arguments}
                                            .options(known)
                                            .style(style)
                                            .extra_style_parser(quoted_options)
                                            .run()
                                            .options) {
            const std::string value = option.value.empty() ? "true" : option.value.front();
            if (option.string_key.empty()) {
                line.words.push_back(value);
            } else if (value.starts_with("--") && option.original_tokens.size() > 1) {
                throw InputError{"option '--{}' needs a value", option.string_key};
            } else {
                line.options.emplace(option.string_key, value);
            }
        }
    } catch (const po::error& error) {
        throw InputError{"{} (see --help)", error.what()};
    }
    return line;
}

std::vector<std::string> split_command(const std::string& command) {
    // No escape character, since a backslash is part of a path on Windows.
    return boost::program_options::split_unix(command, " \t", "'\"", "");
}

std::string describe_options(std::span<const OptionSpec> specs) {
    constexpr size_t label_width = 22;
    std::string text;
    for (const auto& [name, value_name, help] : specs) {
        if (help.empty()) continue;
        std::string label = fmt::format("--{} {}", name, value_name);
        if (label.size() >= label_width) text += fmt::format("  {}\n", std::exchange(label, ""));
        for (const std::string_view line : split_lines(help))
            text += fmt::format("  {:<{}}{}\n", std::exchange(label, ""), label_width, line);
    }
    return text;
}

} // namespace kosumi
