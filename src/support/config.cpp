#include "kosumi/support/config.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi {
namespace {

/// Text pasted from a web page often has no-break spaces.
std::string with_plain_spaces(std::string_view text) {
    std::string plain;
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool is_no_break = text.starts_with("\u00a0");
        if (is_no_break) text.remove_prefix(1);
        plain += is_no_break ? ' ' : text.front();
    }
    return plain;
}

std::string_view without_comment(std::string_view text) {
    if (text.starts_with('#')) return {};
    return trim(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
}

std::string_view config_value(std::string_view text, std::string_view place) {
    if (!text.starts_with('"')) return without_comment(text);
    const std::size_t end = text.find('"', 1);
    if (end == std::string_view::npos || !without_comment(trim(text.substr(end + 1))).empty()) {
        throw InputError{"{}: unbalanced quotation marks", place};
    }
    return text.substr(1, end - 1);
}

} // namespace

std::vector<ConfigEntry> parse_config(std::string_view text, std::string_view file_name) {
    std::vector<ConfigEntry> entries;
    int number = 0;
    for (const std::string_view raw_line : split_lines(text)) {
        ++number;
        const std::string spaced = with_plain_spaces(raw_line);
        const std::string_view line = trim(spaced);
        const std::string_view content = without_comment(line);
        if (content.empty()) continue;
        const std::string place = fmt::format("{}:{}", file_name, number);
        const std::size_t equals = content.find('=');
        std::string key = lower_case(trim(content.substr(0, equals)));
        if (split_words(key).size() != 1) {
            throw InputError{"{}: expected key = value, not {}", place, excerpt(line)};
        }
        std::replace(key.begin(), key.end(), '_', '-');
        const std::string_view value = equals == std::string_view::npos
                                           ? "true"
                                           : config_value(trim(line.substr(equals + 1)), place);
        entries.push_back({key, std::string{value}, place});
    }
    return entries;
}

} // namespace kosumi
