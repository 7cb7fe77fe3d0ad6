#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kosumi::katago {

/// Fills the buffer as far as it can, and returns the number of bytes. None means the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

/// The words and numbers of a network file. Every error is an InputError.
class Tokens {
public:
    static constexpr std::uint64_t most_bytes = std::uint64_t{4} << 30;

    explicit Tokens(ByteSource source) : source_{std::move(source)} {}

    /// Empty at the end of the file, or if what follows is no word.
    std::string word_if_any();
    std::string word();
    long integer(std::string_view what, long lowest, long highest);
    /// Above zero.
    float positive(std::string_view what);
    /// Written as words, or as the mark @BIN@ and then four bytes each.
    void read_floats(std::span<float> floats);
    void require_end();

private:
    bool has_more();
    /// False at the end of the file.
    bool skip_blanks();
    void read_bytes(std::span<char> bytes);

    ByteSource source_;
    std::vector<char> buffer_ = std::vector<char>(1 << 16);
    std::string_view rest_;
    std::uint64_t bytes_read_ = 0;
};

} // namespace kosumi::katago
