#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kosumi {

struct ConfigEntry {
    std::string key;
    std::string value;
    /// Such as "match.cfg:3", for error messages.
    std::string place;
};

/// Reads `key = value` lines. A `#` at the start of a line or after a blank begins a comment,
/// unless the value is in quotation marks. A key alone means `true`.
std::vector<ConfigEntry> parse_config(std::string_view text, std::string_view file_name);

} // namespace kosumi
