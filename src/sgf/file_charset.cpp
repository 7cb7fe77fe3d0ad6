#include "file_charset.hpp"

#include "kosumi/support/charset.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::sgf {
namespace {

/// Go programs name these sets in many ways, and write the wider Windows set whatever they name.
Charset charset_named(const std::string& name) {
    const std::string lower = lower_case(name);
    const auto mentions = [&](std::initializer_list<std::string_view> parts) {
        return std::any_of(parts.begin(), parts.end(),
                           [&](std::string_view part) { return lower.find(part) != lower.npos; });
    };
    if (mentions({"jis", "932", "31j", "kanji"})) return {"CP932", DoubleBytes::shift_jis};
    if (mentions({"gb", "936", "euc-cn", "chinese"})) return {"GB18030", DoubleBytes::gbk};
    if (mentions({"hkscs"})) return {"BIG5-HKSCS", DoubleBytes::gbk};
    if (mentions({"big", "950"})) return {"CP950", DoubleBytes::gbk};
    if (mentions({"kr", "949", "5601", "uhc", "korean"})) return {"CP949", DoubleBytes::gbk};
    return {name};
}

/// None unless CA names a set that the text may really be in.
std::optional<Charset> declared_charset(std::string_view text) {
    const std::size_t at = text.find("CA[");
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = text.substr(at + 3, 32);
    const std::string name = lower_case(trim(rest.substr(0, rest.find(']'))));
    if (name.empty() || name.find("utf") != name.npos || name.find('/') != name.npos)
        return std::nullopt;
    const Charset charset = charset_named(name);
    return convert_to_utf8("a", charset.name) ? std::optional{charset} : std::nullopt;
}

/// A detector is made for pages of prose, and a game record may hold no more than two names among
/// hundreds of moves. So it is shown only the values that are not ASCII, several times over.
std::string prose_in(std::string_view text) {
    constexpr std::size_t enough = 4000;
    std::string prose;
    std::size_t start = 0;
    bool is_foreign = false;
    for (std::size_t at = 0; at < text.size() && prose.size() < enough; ++at) {
        const bool may_be_second_byte = at > 0 && static_cast<unsigned char>(text[at - 1]) >= 0x80;
        is_foreign = is_foreign || may_be_second_byte;
        if (text[at] == '[' && !is_foreign) start = at + 1;
        if (text[at] != ']' || !is_foreign) continue;
        prose += text.substr(start, at - start);
        start = at + 1;
        is_foreign = false;
    }
    while (!prose.empty() && prose.size() < enough) prose += prose;
    return prose;
}

/// On a few names the detector tells scripts apart well, but not one Latin or Chinese set from
/// another. There the set that is commonest in Go records is the better bet.
Charset detected_charset(std::string_view text) {
    const std::string prose = prose_in(text);
    const std::string name = detect_charset(prose);
    for (const char* const distinct :
         {"SHIFT_JIS", "EUC-JP", "UHC", "EUC-KR", "WINDOWS-1251", "KOI8-R"}) {
        if (name == distinct) return charset_named(name);
    }
    if (convert_to_utf8(prose, "GB2312")) return charset_named("GB2312");
    if (name == "BIG5" || name == "GB18030") return charset_named(name);
    return charset_named(name.empty() ? "Shift_JIS" : "WINDOWS-1252");
}

} // namespace

std::vector<Charset> possible_charsets(std::string_view text) {
    const std::optional<Charset> declared = declared_charset(text);
    std::vector<Charset> charsets{declared ? *declared : detected_charset(text)};
    for (const char* const name : {"ISO-8859-1", "Shift_JIS", "GBK"}) {
        const Charset other = charset_named(name);
        if (other.double_bytes != charsets.front().double_bytes) charsets.push_back(other);
    }
    if (text.find("CA[UTF-8]") != std::string_view::npos) {
        for (Charset& charset : charsets) charset.may_hold_utf8 = true;
    }
    return charsets;
}

} // namespace kosumi::sgf
