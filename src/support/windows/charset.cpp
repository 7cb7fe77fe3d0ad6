#include "kosumi/support/charset.hpp"

#include "kosumi/support/text.hpp"
#include "win32.hpp"

#include <algorithm>
#include <map>

namespace kosumi {
namespace {

/// Windows knows its character sets only by number. Zero if the name is unknown.
UINT code_page_named(const std::string& charset) {
    std::string name = lower_case(charset);
    std::erase_if(name, [](char letter) { return letter == '-' || letter == '_'; });
    // Wine has only the two-byte part of GB18030, which is GBK.
    if (name == "gb18030") return ::IsValidCodePage(54936) != 0 ? 54936 : 936;
    static const std::map<std::string_view, UINT> named{
        {"ascii", 20127},  {"usascii", 20127}, {"latin1", 28591}, {"latin2", 28592},
        {"koi8r", 20866},  {"koi8u", 21866},   {"tis620", 874},   {"utf8", CP_UTF8},
        {"shiftjis", 932}, {"eucjp", 20932},   {"gb2312", 936},   {"gbk", 936},
        {"big5", 950},     {"big5hkscs", 950}, {"euckr", 949}};
    if (const auto found = named.find(name); found != named.end()) return found->second;
    for (const auto& [prefix, base] :
         {std::pair<std::string_view, UINT>{"cp", 0}, {"windows", 0}, {"iso8859", 28590}}) {
        if (name.starts_with(prefix))
            return base + static_cast<UINT>(parse_integer(name.substr(prefix.size())).value_or(0));
    }
    return 0;
}

/// GB2312 is the part of GBK in which both bytes of a character are 0xA1 or more.
bool stays_within_gb2312(std::string_view bytes) {
    const auto is_high = [](char byte) { return static_cast<unsigned char>(byte) >= 0xa1; };
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (static_cast<unsigned char>(bytes[at]) < 0x80) continue;
        if (!is_high(bytes[at]) || ++at == bytes.size() || !is_high(bytes[at])) return false;
    }
    return true;
}

} // namespace

std::optional<std::string> convert_to_utf8(std::string_view bytes, const std::string& charset) {
    const UINT code_page = code_page_named(charset);
    if (::IsValidCodePage(code_page) == 0) return std::nullopt;
    if (charset == "GB2312" && !stays_within_gb2312(bytes)) return std::nullopt;
    if (bytes.empty()) return "";
    const auto size = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    const int length = ::MultiByteToWideChar(code_page, MB_ERR_INVALID_CHARS, bytes.data(), size,
                                             wide.data(), size);
    if (length == 0) return std::nullopt;
    return boost::nowide::narrow(wide.data(), length);
}

} // namespace kosumi
