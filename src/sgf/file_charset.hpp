#pragma once

#include <string>
#include <string_view>

namespace kosumi::sgf {

/// The character set that a game declares or seems to be in, for `to_utf8`.
std::string charset_of(std::string_view game);

} // namespace kosumi::sgf
