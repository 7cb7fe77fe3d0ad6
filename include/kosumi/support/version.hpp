#pragma once

#include <string_view>

namespace kosumi {

/// CMakeLists.txt reads this line.
inline constexpr std::string_view version = "1.11.0";

} // namespace kosumi
