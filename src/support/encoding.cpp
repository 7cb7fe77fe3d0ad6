#include "kosumi/support/encoding.hpp"

#include "kosumi/support/charset.hpp"

#include <boost/locale/utf.hpp>
#include <utf8proc.h>

#include <cstdlib>
#include <iterator>
#include <memory>

namespace kosumi {
namespace {

namespace utf = boost::locale::utf;

std::string_view without_marks(std::string_view text) {
    while (text.starts_with("\ufeff")) text.remove_prefix(3);
    return text;
}

std::string from_utf16(std::string_view bytes, bool is_big_endian) {
    bytes.remove_suffix(bytes.size() % 2);
    std::string text = to_utf8(bytes, is_big_endian ? "UTF-16BE" : "UTF-16LE");
    // With a zero or a second mark, the result would itself look like text to decode.
    std::erase(text, '\0');
    return std::string{without_marks(text)};
}

/// The characters of the text in Unicode's composed form, NFC. An invalid byte is a question mark.
std::u32string composed(std::string_view text) {
    std::string valid;
    while (!text.empty()) append_utf8(valid, take_code_point(text).value_or(U'?'));
    utf8proc_uint8_t* result = nullptr;
    const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()),
                                     std::ssize(valid), &result, UTF8PROC_COMPOSE);
    const std::unique_ptr<char, decltype(&std::free)> bytes{reinterpret_cast<char*>(result),
                                                            std::free};
    if (length < 0) throw std::bad_alloc{};
    std::u32string codes;
    for (std::string_view rest(bytes.get(), length); !rest.empty();)
        codes += take_code_point(rest).value_or(U'?');
    return codes;
}

} // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
    const bool is_valid = utf::is_valid_codepoint(code);
    // A broken character costs one byte only, so that it cannot swallow a bracket that follows it.
    text.remove_prefix(is_valid ? next - text.data() : 1);
    return is_valid ? std::optional<char32_t>{code} : std::nullopt;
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
    const std::string_view view = without_marks(bytes);
    if (view.starts_with("\xff\xfe")) return from_utf16(view.substr(2), false);
    if (view.starts_with("\xfe\xff")) return from_utf16(view.substr(2), true);
    // Without a mark, UTF-16 shows by the zero bytes of its first ASCII characters.
    if (view.size() >= 4 && view[1] == 0 && view[3] == 0) return from_utf16(view, false);
    if (view.size() >= 4 && view[0] == 0 && view[2] == 0) return from_utf16(view, true);
    bytes.erase(0, bytes.size() - view.size());
    return bytes;
}

std::string folded_case(std::string_view text) {
    std::string folded;
    for (const char32_t code : composed(text)) {
        const auto lower = utf8proc_tolower(static_cast<utf8proc_int32_t>(code));
        // Text that was pasted from a web page or a spreadsheet often has no-break spaces.
        append_utf8(folded, code == U'\u00a0' ? U' ' : static_cast<char32_t>(lower));
    }
    return folded;
}

int display_width(std::string_view text) {
    int width = 0;
    for (const char32_t code : composed(text))
        width += utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
    return width;
}

} // namespace kosumi
