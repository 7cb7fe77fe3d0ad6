#include "kosumi/support/seal.hpp"

#include "kosumi/support/files.hpp"

#include <boost/crc.hpp>
#include <fmt/format.h>

namespace kosumi {
namespace {

constexpr std::size_t seal_digits = 8;
constexpr std::string_view seal_label = blank_seal.substr(0, blank_seal.size() - seal_digits);

/// A text that was made from a sealed one may hold several seals. All get the same checksum.
void fill_seals(std::string& text, std::uint32_t checksum) {
    for (std::size_t at = text.find(seal_label); at != std::string::npos;
         at = text.find(seal_label, at)) {
        at += seal_label.size();
        const std::string digits = text.substr(at, seal_digits + 1);
        if (digits.find_first_not_of("0123456789abcdef") == seal_digits)
            text.replace(at, seal_digits, fmt::format("{:08x}", checksum));
    }
}

} // namespace

std::string sealed(std::string text, std::string_view author) {
    fill_seals(text, 0);
    boost::crc_32_type sum;
    sum.process_bytes(author.data(), author.size());
    sum.process_bytes(text.data(), text.size());
    fill_seals(text, sum.checksum());
    return text;
}

bool has_seal(std::string_view text) {
    return text.find(seal_label) != std::string_view::npos;
}

bool may_replace(const std::filesystem::path& file, std::string_view author) {
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) return true;
    const std::string text = read_file(file);
    // Sealing for another author changes the text only if there is a well-formed seal in it.
    return text.empty() || (sealed(text, author) == text && sealed(text, "nobody") != text);
}

} // namespace kosumi
