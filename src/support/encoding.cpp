#include "kosumi/support/encoding.hpp"

#include <iconv.h>

#include <array>
#include <bit>
#include <cstdint>

namespace kosumi {
namespace {

constexpr bool is_surrogate(char32_t code) {
    return code >= 0xd800 && code <= 0xdfff;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<std::uint8_t>(bytes[at]);
        const auto second = static_cast<std::uint8_t>(bytes[at + 1]);
        return is_big_endian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xfc00) == 0xd800 && at + 3 < bytes.size() &&
            (unit_at(at + 2) & 0xfc00) == 0xdc00) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit_at(at) & 0x3ff));
        }
        append_utf8(text, is_surrogate(code) ? U'\ufffd' : code);
    }
    return text;
}

std::optional<std::string> convert_with_iconv(std::string bytes, const std::string& charset) {
    iconv_t converter = iconv_open("UTF-8", charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 4, '\0');
    char* input = bytes.data();
    char* output = text.data();
    std::size_t input_left = bytes.size();
    std::size_t output_left = text.size();
    iconv(converter, &input, &input_left, &output, &output_left);
    iconv_close(converter);
    if (input_left != 0) return std::nullopt;
    text.resize(text.size() - output_left);
    return text;
}

} // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
    const auto first = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (first < 0x80) return first;
    const auto followers = static_cast<std::size_t>(std::countl_one(first) - 1);
    if (followers < 1 || followers > 3 || text.size() < followers) return std::nullopt;
    char32_t code = first & (0x3f >> followers);
    for (const char follower : text.substr(0, followers)) {
        if ((follower & 0xc0) != 0x80) return std::nullopt;
        code = code << 6 | (follower & 0x3f);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (code < smallest[followers] || code > 0x10ffff || is_surrogate(code)) return std::nullopt;
    text.remove_prefix(followers);
    return code;
}

void append_utf8(std::string& text, char32_t code) {
    constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
    int followers = 0;
    for (const char32_t limit : {0x80U, 0x800U, 0x10000U}) followers += code >= limit ? 1 : 0;
    text += static_cast<char>(leads[followers] | code >> (6 * followers));
    while (followers-- > 0) text += static_cast<char>(0x80 | (code >> (6 * followers) & 0x3f));
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        if (static_cast<std::uint8_t>(text.front()) < 0x80) {
            text.remove_prefix(1);
        } else if (!take_code_point(text)) {
            return false;
        }
    }
    return true;
}

std::string decode_unicode(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xef\xbb\xbf")) return bytes.substr(3);
    if (view.starts_with("\xff\xfe")) return from_utf16(view.substr(2), false);
    if (view.starts_with("\xfe\xff")) return from_utf16(view.substr(2), true);
    // Without a mark, UTF-16 shows by the zero bytes of its first ASCII characters.
    if (view.size() >= 4 && view[1] == 0 && view[3] == 0) return from_utf16(view, false);
    if (view.size() >= 4 && view[0] == 0 && view[2] == 0) return from_utf16(view, true);
    return bytes;
}

std::string to_utf8(std::string_view bytes, const std::string& charset) {
    if (auto text = convert_with_iconv(std::string{bytes}, charset)) return *text;
    std::string text;
    for (const char byte : bytes) append_utf8(text, static_cast<std::uint8_t>(byte));
    return text;
}

int display_width(std::string_view text) {
    int width = 0;
    while (!text.empty()) {
        const char32_t code = take_code_point(text).value_or(U'?');
        const auto within = [&](char32_t low, char32_t high) {
            return code >= low && code <= high;
        };
        if (within(0x300, 0x36f) || within(0x200b, 0x200f) || within(0xfe00, 0xfe0f)) continue;
        const bool is_wide = within(0x1100, 0x115f) || within(0x2e80, 0xa4cf) ||
                             within(0xac00, 0xd7a3) || within(0xf900, 0xfaff) ||
                             within(0xff00, 0xff60) || within(0x1f300, 0x3ffff);
        width += is_wide ? 2 : 1;
    }
    return width;
}

} // namespace kosumi
