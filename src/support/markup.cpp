#include "kosumi/support/markup.hpp"

#include "kosumi/support/encoding.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi {

std::string html_text(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(text)) {
        std::string& escaped = lines.emplace_back();
        const std::string safe = printable(line);
        for (std::string_view rest = safe; !rest.empty();) {
            const char32_t code = take_code_point(rest).value_or(U'?');
            if (std::u32string_view{U"<>&\"'"}.find(code) != std::u32string_view::npos) {
                escaped += fmt::format("&#{};", static_cast<int>(code));
            } else {
                // XML forbids these two, even as numbers.
                append_utf8(escaped, code == 0xfffe || code == 0xffff ? U'?' : code);
            }
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace kosumi
