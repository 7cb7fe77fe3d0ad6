#include "kosumi/support/text.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/error.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace kosumi {
namespace {

constexpr std::string_view blanks = " \t\r\n\v\f";

} // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower{text};
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return lower;
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    std::size_t start = text.find_first_not_of(blanks);
    while (start != std::string_view::npos) {
        const std::size_t end = text.find_first_of(blanks, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(blanks, end);
    }
    return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    while (true) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) return parts;
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    std::int64_t number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return number;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
        return std::nullopt;
    }
    // Apple's library has no from_chars for doubles. The program never leaves the C locale.
    const std::string terminated{text};
    char* stop = nullptr;
    const double number = std::strtod(terminated.c_str(), &stop);
    if (*stop != '\0' || !std::isfinite(number)) return std::nullopt;
    return number;
}

bool switch_value(std::string_view what, std::string_view text) {
    const std::string word = lower_case(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
    if (word == "false" || word == "no" || word == "off" || word == "0") return false;
    throw InputError{"{} must be true or false, not {}", what, excerpt(text)};
}

int integer_in_range(std::string_view what, std::string_view text, int lowest, int highest) {
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number || *number < lowest || *number > highest) {
        throw InputError{"{} must be a whole number from {} to {}, not {}", what, lowest, highest,
                         excerpt(text)};
    }
    return static_cast<int>(*number);
}

double number_in_range(std::string_view what, std::string_view text, double lowest,
                       double highest) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < lowest || *number > highest) {
        throw InputError{"{} must be a number from {} to {}, not {}", what, format_number(lowest),
                         format_number(highest), excerpt(text)};
    }
    return *number;
}

std::string format_number(double number) {
    std::string text = fmt::format("{:.6f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text == "-0" ? "0" : text;
}

std::string count_of(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const char32_t code = take_code_point(text).value_or(U'?');
        append_utf8(safe, code < U' ' || (code >= 0x7f && code < 0xa0) ? U' ' : code);
    }
    return safe;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 60;
    return fmt::format("'{}{}'", printable(text.substr(0, longest)),
                       text.size() > longest ? "..." : "");
}

} // namespace kosumi
