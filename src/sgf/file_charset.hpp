#pragma once

#include "kosumi/sgf/syntax.hpp"

namespace kosumi::sgf {

struct Charset {
    /// For `to_utf8`. Empty for UTF-8.
    std::string name{};
    DoubleBytes double_bytes = DoubleBytes::none;
    /// Whether a UTF-8 file has had other text pasted into it.
    bool may_hold_utf8 = false;
};

/// For a file that is not UTF-8: the set that it declares or seems to be in, followed by one set
/// for each other way in which a second byte can hide a `\` or a `]`.
std::vector<Charset> possible_charsets(std::string_view text);

} // namespace kosumi::sgf
