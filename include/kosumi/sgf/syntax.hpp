#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

/// SGF's brackets, nodes and escapes, without any knowledge of Go. The text may be in any character
/// set that extends ASCII.
namespace kosumi::sgf {

inline constexpr int max_nesting = 10'000;

struct Value {
    /// The root is node 0.
    int node;
    /// The capitals of the property's name: AB for AddBlack.
    std::string_view property;
    /// A view into the scanned text, without the brackets and still escaped.
    std::string_view raw;
};

/// Whether a game starts anywhere in the text.
bool has_game(std::string_view text);
/// Where the first game's opening bracket is. Throws an InputError if there is none.
std::size_t find_game(std::string_view text);

/// Calls `visit` with each value on the first game's main line, until it returns false, and checks
/// the syntax of the other variations. Throws an InputError that gives the place.
void scan_main_line(std::string_view text, const std::function<bool(const Value&)>& visit);

/// The offset after the first game's closing bracket and the blanks that follow it. Throws an
/// InputError that gives the place.
std::size_t end_of_game(std::string_view text);

/// Offsets into the text.
struct NodePlace {
    /// Of its semicolon, or of the bracket before a root that has none.
    std::size_t start = 0;
    /// Whether a bracket opens just before it.
    bool opens_variation = false;
    /// Of the bracket that closes the sequence of its parent.
    std::size_t siblings_end = 0;
};

/// At least the root. Throws an InputError that gives the place.
std::vector<NodePlace> main_line_nodes(std::string_view text);

/// The first game gets its root's semicolon, and real line breaks where they are spelled `\r\n`
/// between values, so that other programs can read it. Throws an InputError that gives the place.
std::string with_standard_syntax(std::string_view text);

/// Such as "line 3, column 14".
std::string place_in(std::string_view text, const char* position);

std::string escape(std::string_view text);
/// For UTF-8.
std::string unescape(std::string_view raw);

} // namespace kosumi::sgf
