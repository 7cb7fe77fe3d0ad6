#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace kosumi {

/// The day with which a text begins, such as 2026-12-31, 2026/12/31, 2026年12月31日, 20261231,
/// 31.12.2026 or 12/31/2026. None if there is no such day, or if the text could mean two, as
/// 01/02/2026 does.
std::optional<std::chrono::sys_days> parse_day(std::string_view text);
/// Such as "2026-12-31".
std::string format_day(std::chrono::sys_days day);

} // namespace kosumi
