#include "kosumi/support/calendar.hpp"

#include "kosumi/support/text.hpp"

#include <fmt/format.h>

namespace kosumi {
namespace {

std::optional<std::chrono::sys_days> day_from(std::string_view year, std::string_view month,
                                              std::string_view day) {
    if (year.size() != 4 || month.size() > 2 || day.size() > 2) return std::nullopt;
    const auto value = [](std::string_view digits) {
        return static_cast<int>(parse_integer(digits).value_or(0));
    };
    const auto date = std::chrono::year{value(year)} / value(month) / value(day);
    if (!date.ok() || value(year) < 1000) return std::nullopt;
    return std::chrono::sys_days{date};
}

/// Removes the digits that come next, and before that what separates them from the last ones.
/// Returns none after a comma, a colon or a letter, which do not separate the parts of one day.
std::string_view take_digits(std::string_view& text) {
    const auto is_separator = [](char byte) {
        return byte == '-' || byte == '/' || byte == '.' || byte == ' ' ||
               static_cast<unsigned char>(byte) >= 0x80;
    };
    while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

std::optional<std::chrono::sys_days> parse_day(std::string_view text) {
    const std::string_view first = take_digits(text);
    if (first.size() == 8) return day_from(first.substr(0, 4), first.substr(4, 2), first.substr(6));
    const bool has_dots = text.starts_with('.');
    const std::string_view second = take_digits(text);
    const std::string_view third = take_digits(text);
    if (first.size() == 4) return day_from(first, second, third);
    const auto day_first = day_from(third, second, first);
    // Those who write dots put the day first.
    const auto month_first = has_dots ? std::nullopt : day_from(third, first, second);
    if (day_first && month_first && day_first != month_first) return std::nullopt;
    return day_first ? day_first : month_first;
}

std::string format_day(std::chrono::sys_days day) {
    const std::chrono::year_month_day date{day};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

} // namespace kosumi
