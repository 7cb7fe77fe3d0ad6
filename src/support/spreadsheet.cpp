#include "kosumi/support/spreadsheet.hpp"

#include "kosumi/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace kosumi {
namespace {

/// Removes the first field of the line, and leaves the separator after it.
std::string take_field(std::string_view& line, char separator) {
    const std::size_t opening = line.find_first_not_of(' ');
    if (opening != std::string_view::npos && line[opening] == '"') {
        std::string text;
        for (std::size_t at = opening + 1; at < line.size(); ++at) {
            if (line[at] == '"' && !line.substr(++at).starts_with('"')) {
                const std::size_t end = std::min(line.find_first_not_of(' ', at), line.size());
                if (end < line.size() && line[end] != separator) break;
                line.remove_prefix(end);
                return text;
            }
            text += line[at];
        }
    }
    const std::string_view field = line.substr(0, line.find(separator));
    line.remove_prefix(field.size());
    return std::string{field};
}

} // namespace

bool looks_like_formula(std::string_view text) {
    return trim(text).find_first_of("=+-@") == 0;
}

std::string quoted_field(std::string_view text, char separator) {
    if (text.find_first_of(std::string{separator, '"'}) == std::string_view::npos)
        return std::string{text};
    return fmt::format("\"{}\"", fmt::join(split(text, '"'), "\"\""));
}

std::vector<std::string> split_fields(std::string_view line, char separator) {
    std::vector<std::string> fields;
    while (true) {
        fields.emplace_back(trim(take_field(line, separator)));
        if (line.empty()) return fields;
        line.remove_prefix(1);
    }
}

} // namespace kosumi
