#include "html.hpp"

#include "kosumi/support/seal.hpp"

#include <fmt/format.h>

namespace kosumi::embedded {
std::string_view page_style();
} // namespace kosumi::embedded

namespace kosumi::review {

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
