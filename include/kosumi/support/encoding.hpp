#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace kosumi {

/// Removes one UTF-8 character from a text that is not empty, or else one invalid byte.
std::optional<char32_t> take_code_point(std::string_view& text);
void append_utf8(std::string& text, char32_t code);
bool is_utf8(std::string_view text);

/// Drops byte order marks and turns UTF-16 into UTF-8. Other bytes stay as they are, so decoding
/// the result again changes nothing.
std::string decode_unicode(std::string bytes);

/// For comparing people's names: "Émile" and "émile" give the same text, whether the accent is
/// part of the letter or follows it.
std::string folded_case(std::string_view text);

/// The columns that a text takes in a terminal.
int display_width(std::string_view text);

} // namespace kosumi
