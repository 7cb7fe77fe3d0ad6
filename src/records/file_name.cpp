#include "file_name.hpp"

#include "kosumi/board/random.hpp"
#include "kosumi/records/archive.hpp"
#include "kosumi/support/encoding.hpp"
#include "kosumi/support/system.hpp"

#include <fmt/format.h>

namespace kosumi::records {
namespace {

/// Each 0 stands for a hexadecimal digit.
constexpr std::string_view name_pattern = "00000000-000000-000000-00000000.sgf";
constexpr std::size_t opening_offset = 16;
constexpr std::size_t owner_offset = 23;

} // namespace

std::string new_file_name(const Game& game, std::int64_t started, std::string_view player) {
    return fmt::format("{}-{}-{}{:04x}.sgf", format_local_time(started, "%Y%m%d-%H%M%S"),
                       opening_tag(game), owner_tag(player, game.size()), random_seed() >> 48);
}

bool is_regular_name(std::string_view name) {
    const auto fits = [](char letter, char wanted) {
        const bool is_digit = (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'f');
        return wanted == '0' ? is_digit : letter == wanted;
    };
    return std::equal(name.begin(), name.end(), name_pattern.begin(), name_pattern.end(), fits);
}

std::string opening_tag(const Game& game) {
    return fmt::format("{:06x}", line_hashes(game).at(1) >> 40);
}

std::string owner_tag(std::string_view player, std::optional<BoardSize> size) {
    std::uint64_t hash = 0;
    for (const unsigned char byte : folded_case(player)) hash = mix_bits(hash + byte);
    return fmt::format("{:03x}{}", hash >> 52, size ? fmt::format("{:x}", size->code() % 16) : "");
}

bool has_opening_tag(std::string_view name, std::string_view tag) {
    return name.substr(opening_offset).starts_with(tag);
}

bool has_owner_tag(std::string_view name, std::string_view tag) {
    return name.substr(owner_offset).starts_with(tag);
}

} // namespace kosumi::records
