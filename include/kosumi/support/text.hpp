#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kosumi {

std::string_view trim(std::string_view text);
/// Changes ASCII letters only, whatever the locale.
std::string lower_case(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);
/// Keeps empty parts.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Accepts LF, CRLF and CR.
std::vector<std::string_view> split_lines(std::string_view text);

/// The whole text must be the number.
std::optional<std::int64_t> parse_integer(std::string_view text);
/// Finite numbers only.
std::optional<double> parse_number(std::string_view text);

/// These throw an InputError that names `what` and what it accepts.
int integer_in_range(std::string_view what, std::string_view text, int lowest, int highest);
double number_in_range(std::string_view what, std::string_view text, double lowest, double highest);
/// true, yes, on and 1, or their opposites.
bool switch_value(std::string_view what, std::string_view text);

/// Without an exponent or needless zeros: "6.5", "7".
std::string format_number(double number);
/// "1 stone", "2 stones".
std::string count_of(std::int64_t count, std::string_view noun);
/// Makes foreign text safe to print: valid UTF-8 on one line, without control characters.
std::string printable(std::string_view text);
/// Printable, shortened and in quotation marks, for error messages.
std::string excerpt(std::string_view text);

} // namespace kosumi
