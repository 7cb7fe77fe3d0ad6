#pragma once

#include <string>
#include <string_view>

namespace kosumi::explain {

/// A result as SGF's RE has it, in words: "B+R" is "Black won by resignation." One in an unknown
/// form is quoted, and an empty one stays empty.
std::string result_sentence(std::string_view result);

} // namespace kosumi::explain
