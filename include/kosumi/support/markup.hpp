#pragma once

#include <string>
#include <string_view>

namespace kosumi {

/// Makes any text safe as the content or an attribute of an HTML or XML element. It keeps its line
/// breaks.
std::string html_text(std::string_view text);

} // namespace kosumi
