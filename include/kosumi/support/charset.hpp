#pragma once

#include <string>
#include <string_view>

/// Character sets, by the names that ICU knows.
namespace kosumi {

bool is_known_charset(const std::string& charset);

/// Bytes that are no character of the set become U+FFFD. Throws an InputError for an unknown set.
std::string to_utf8(std::string_view bytes, const std::string& charset);

/// What uchardet takes the bytes for. Empty if it cannot tell.
std::string detect_charset(std::string_view bytes);

} // namespace kosumi
