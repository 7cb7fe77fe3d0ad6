#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Character sets other than Unicode, by the names that iconv knows.
namespace kosumi {

/// None if the set is unknown, or the bytes are not valid in it.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset);

/// What uchardet takes the bytes for. Empty if it cannot tell.
std::string detect_charset(std::string_view bytes);

} // namespace kosumi
