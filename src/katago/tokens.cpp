#include "tokens.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace kosumi::katago {
namespace {

constexpr std::size_t longest_word = 256;
/// Far above any trained value.
constexpr float largest_number = 1e12F;

bool is_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

[[noreturn]] void refuse_as_cut() {
    throw InputError{"the file is cut short; download it again"};
}

[[noreturn]] void refuse_weight() {
    throw InputError{"damaged network: a weight is out of range or no number"};
}

} // namespace

bool Tokens::has_more() {
    if (!rest_.empty()) return true;
    rest_ = {buffer_.data(), source_(buffer_)};
    bytes_read_ += rest_.size();
    if (bytes_read_ > most_bytes)
        throw InputError{"the network unpacks to more than {} GiB", most_bytes >> 30};
    return !rest_.empty();
}

bool Tokens::skip_blanks() {
    for (std::size_t count = 0; has_more() && is_blank(rest_.front()); ++count) {
        if (count == longest_word) throw InputError{"damaged network: it has a long run of blanks"};
        rest_.remove_prefix(1);
    }
    return has_more();
}

std::string Tokens::word_if_any() {
    std::string word;
    for (; has_more() && word.size() < longest_word; rest_.remove_prefix(1)) {
        if (is_blank(rest_.front())) break;
        word += rest_.front();
    }
    if (word.size() == longest_word) return {};
    for (std::size_t count = 0; count < longest_word && has_more() && is_blank(rest_.front());
         ++count) {
        rest_.remove_prefix(1);
    }
    return word;
}

std::string Tokens::word() {
    if (!skip_blanks()) refuse_as_cut();
    std::string word = word_if_any();
    if (word.empty()) throw InputError{"damaged network: it has a word of absurd length"};
    return word;
}

long Tokens::integer(std::string_view what, long lowest, long highest) {
    const std::string text = word();
    const std::optional<std::int64_t> number = parse_integer(text);
    if (!number) throw InputError{"damaged network: {} is {}", what, excerpt(text)};
    if (*number < lowest || *number > highest) {
        throw InputError{"unsupported network: {} is {}, and must be {}", what, *number,
                         lowest == highest ? fmt::format("{}", lowest)
                                           : fmt::format("from {} to {}", lowest, highest)};
    }
    return static_cast<long>(*number);
}

float Tokens::positive(std::string_view what) {
    const std::string text = word();
    const double number = parse_number(text).value_or(0);
    if (number < 1e-30 || number > largest_number)
        throw InputError{"damaged network: {} is {}", what, excerpt(text)};
    return static_cast<float>(number);
}

void Tokens::read_bytes(std::span<char> bytes) {
    while (!bytes.empty()) {
        if (!has_more()) refuse_as_cut();
        const std::size_t count = rest_.copy(bytes.data(), bytes.size());
        rest_.remove_prefix(count);
        bytes = bytes.subspan(count);
    }
}

void Tokens::read_floats(std::span<float> floats) {
    if (!skip_blanks()) refuse_as_cut();
    if (rest_.front() != '@') {
        for (float& value : floats) {
            const std::optional<double> number = parse_number(word());
            if (!number || std::abs(*number) > largest_number) refuse_weight();
            value = static_cast<float>(*number);
        }
        return;
    }
    constexpr std::string_view binary_mark = "@BIN@";
    std::array<char, binary_mark.size()> mark{};
    read_bytes(mark);
    if (std::string_view{mark.data(), mark.size()} != binary_mark) refuse_weight();
    static_assert(std::endian::native == std::endian::little);
    read_bytes({reinterpret_cast<char*>(floats.data()), floats.size_bytes()});
    unsigned in_range = 0;
    for (const float value : floats) in_range += std::abs(value) <= largest_number ? 1 : 0;
    if (in_range != floats.size()) refuse_weight();
}

void Tokens::require_end() {
    if (skip_blanks()) throw InputError{"damaged network: bytes after the last layer"};
}

} // namespace kosumi::katago
