#include "file_charset.hpp"

#include "kosumi/support/charset.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::sgf {
namespace {

/// Go programs name these sets in many ways, and write the wider Windows set whatever they name.
std::string charset_named(const std::string& name) {
    const std::string lower = lower_case(name);
    const auto mentions = [&](std::initializer_list<std::string_view> parts) {
        return std::any_of(parts.begin(), parts.end(),
                           [&](std::string_view part) { return lower.find(part) != lower.npos; });
    };
    if (mentions({"utf"})) return "UTF-8";
    if (mentions({"jis", "932", "31j", "kanji"})) return "windows-31j";
    if (mentions({"gb", "936", "euc-cn", "chinese"})) return "GB18030";
    if (mentions({"hkscs"})) return "Big5-HKSCS";
    if (mentions({"big", "950"})) return "windows-950";
    if (mentions({"kr", "949", "5601", "uhc", "korean"})) return "windows-949";
    if (mentions({"ascii"}) || lower.ends_with("8859-1")) return "windows-1252";
    return name;
}

/// Empty unless CA names a set that SGF's own letters and brackets can be in.
std::string declared_charset(std::string_view text) {
    const std::size_t at = text.find("CA[");
    if (at == std::string_view::npos) return "";
    const std::string_view rest = text.substr(at + 3, 32);
    const std::string name = charset_named(std::string{trim(rest.substr(0, rest.find(']')))});
    // Latin-1 is SGF's default, which some programs declare without looking. It lacks these bytes.
    if (name == "windows-1252" && text.find_first_of("\x81\x8d\x8f\x90\x9d") != text.npos)
        return "";
    return is_known_charset(name) && to_utf8("a", name) == "a" ? name : "";
}

/// How the bytes that are not ASCII divide into those that form UTF-8 and the others.
struct Utf8Tally {
    std::size_t valid = 0;
    std::size_t invalid = 0;

    explicit Utf8Tally(std::string_view text) {
        while (!text.empty()) {
            const std::size_t before = text.size();
            if (!take_code_point(text)) ++invalid;
            if (before - text.size() > 1) valid += before - text.size();
        }
    }
};

/// A detector is made for pages of prose, and a game record may hold no more than two names among
/// hundreds of moves. So it is shown only the values that are not ASCII, several times over.
std::string prose_in(std::string_view text) {
    constexpr std::size_t enough = 4000;
    std::string prose;
    std::size_t start = 0;
    std::size_t foreign_run = 0;
    bool is_foreign = false;
    for (std::size_t at = 0; at < text.size() && prose.size() < enough; ++at) {
        if (text[at] == '[' && !is_foreign) start = at + 1;
        if (text[at] == ']' && is_foreign) {
            // Half a character, where a server has cut a name short, would rule out the right set.
            const bool ends_in_half = foreign_run > 1 && foreign_run % 2 == 1;
            prose += text.substr(start, at - start - (ends_in_half ? 1 : 0));
            start = at + 1;
            is_foreign = false;
        }
        foreign_run = static_cast<unsigned char>(text[at]) >= 0x80 ? foreign_run + 1 : 0;
        is_foreign = is_foreign || foreign_run > 0;
    }
    while (!prose.empty() && prose.size() < enough) prose += prose;
    return prose;
}

/// On a few names the detector tells scripts apart well, but not one Latin or Chinese set from
/// another. There the set that is commonest in Go records is the better bet.
std::string detected_charset(std::string_view text) {
    const std::string prose = prose_in(text);
    const std::string name = detect_charset(prose);
    for (const char* const distinct :
         {"SHIFT_JIS", "EUC-JP", "UHC", "EUC-KR", "WINDOWS-1251", "KOI8-R"}) {
        if (name == distinct) return charset_named(name);
    }
    // The Mac's Cyrillic differs from Windows' in hardly any small letter.
    if (name == "MAC-CYRILLIC") return "windows-1251";
    if (to_utf8(prose, "GB2312").find("\ufffd") == std::string::npos) return "GB18030";
    if (name == "BIG5" || name == "GB18030") return charset_named(name);
    return name.empty() ? "windows-31j" : "windows-1252";
}

} // namespace

std::string charset_of(std::string_view game) {
    const Utf8Tally utf8{game};
    if (utf8.invalid == 0) return "UTF-8";
    // Some programs declare UTF-8 whatever they write, and some editors convert a file and leave
    // its CA. Other sets look like UTF-8 in places, so CA decides how much of it must be valid.
    const std::string declared = declared_charset(game);
    const std::size_t valid_per_invalid = declared == "UTF-8" ? 2 : declared.empty() ? 5 : 20;
    if (utf8.valid >= valid_per_invalid * utf8.invalid) return "UTF-8";
    return declared.empty() || declared == "UTF-8" ? detected_charset(game) : declared;
}

} // namespace kosumi::sgf
