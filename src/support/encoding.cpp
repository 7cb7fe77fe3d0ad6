#include "kosumi/support/encoding.hpp"

#include "kosumi/support/charset.hpp"
#include "kosumi/support/platform.hpp"

#include <boost/endian/conversion.hpp>
#include <boost/locale/utf.hpp>

#include <iterator>

namespace kosumi {
namespace {

namespace utf = boost::locale::utf;

/// A broken character costs one unit only, so that it cannot swallow a bracket that follows it.
template <typename Unit>
std::optional<char32_t> take_character(std::basic_string_view<Unit>& text) {
    auto next = text.begin();
    const utf::code_point code = utf::utf_traits<Unit>::decode(next, text.end());
    const bool is_valid = utf::is_valid_codepoint(code);
    text.remove_prefix(is_valid ? next - text.begin() : 1);
    return is_valid ? std::optional<char32_t>{code} : std::nullopt;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    const auto load = is_big_endian ? boost::endian::load_big_u16 : boost::endian::load_little_u16;
    std::u16string units;
    for (; bytes.size() >= 2; bytes.remove_prefix(2))
        units.push_back(load(reinterpret_cast<const unsigned char*>(bytes.data())));
    std::string text;
    for (std::u16string_view rest = units; !rest.empty();) {
        const char32_t code = take_character(rest).value_or(U'\ufffd');
        // With a zero or a second mark, the result would itself look like text to decode.
        if (code != 0 && (code != U'\ufeff' || !text.empty())) append_utf8(text, code);
    }
    return text;
}

} // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
    return take_character(text);
}

void append_utf8(std::string& text, char32_t code) {
    utf::utf_traits<char>::encode(code, std::back_inserter(text));
}

bool is_utf8(std::string_view text) {
    for (auto next = text.begin(); next != text.end();) {
        if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
    }
    return true;
}

std::string decode_unicode(std::string bytes) {
    std::string_view view = bytes;
    while (view.starts_with("\xef\xbb\xbf")) view.remove_prefix(3);
    if (view.starts_with("\xff\xfe")) return from_utf16(view.substr(2), false);
    if (view.starts_with("\xfe\xff")) return from_utf16(view.substr(2), true);
    // Without a mark, UTF-16 shows by the zero bytes of its first ASCII characters.
    if (view.size() >= 4 && view[1] == 0 && view[3] == 0) return from_utf16(view, false);
    if (view.size() >= 4 && view[0] == 0 && view[2] == 0) return from_utf16(view, true);
    bytes.erase(0, bytes.size() - view.size());
    return bytes;
}

std::string to_utf8(std::string_view bytes, const std::string& charset) {
    std::optional<std::string> text = convert_to_utf8(bytes, charset);
    return text ? *text : convert_to_utf8(bytes, "ISO-8859-1").value_or("");
}

std::string folded_case(std::string_view text) {
    std::string folded;
    while (!text.empty()) {
        const char32_t code = take_code_point(text).value_or(U'?');
        // Text that was pasted from a web page or a spreadsheet often has no-break spaces.
        append_utf8(folded, code == U'\u00a0' ? U' ' : platform::lower_case_letter(code));
    }
    return folded;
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
