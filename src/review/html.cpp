#include "html.hpp"

#include "kosumi/support/seal.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

namespace kosumi::embedded {
std::string_view page_style();
} // namespace kosumi::embedded

namespace kosumi::review {

std::string html_text(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split_lines(text)) {
        std::string& escaped = lines.emplace_back();
        for (const char byte : printable(line)) {
            const bool is_markup = std::string_view{"<>&\"'"}.find(byte) != std::string_view::npos;
            escaped += is_markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
        }
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string html_document(std::string_view title, std::string_view body, std::string_view script) {
    return fmt::format(
        R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
{}<script>
{}</script>
</html>
<!-- {} -->
)",
        title, embedded::page_style(), body, script, blank_seal);
}

} // namespace kosumi::review
