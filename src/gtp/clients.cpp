#include "clients.hpp"

#include "kosumi/support/text.hpp"

#include <algorithm>
#include <array>

namespace kosumi::gtp {
namespace {

using companion::ClientTraits;

/// Sabaki, and any GUI that is not recognised.
constexpr ClientTraits gui_traits{.is_person = true};
constexpr ClientTraits gogui_traits{
    .is_person = true, .sends_last_pass = true, .draws_graphics = true};
/// gogui-twogtp and gogui-regress.
constexpr ClientTraits referee_traits{.reads_notes = false};

struct KnownOpening {
    std::string_view commands;
    ClientTraits traits;
};

constexpr std::array known_openings{
    KnownOpening{"name protocol_version version", gogui_traits},
    KnownOpening{"protocol_version name version", referee_traits},
};

} // namespace

ClientTraits guess_client(const ClientTraits& so_far, std::span<const std::string> opening,
                          std::string_view command, bool has_engine_moved) {
    // gogui-regress may send other lines first, but it always asks this before its tests.
    if (command == "cputime" && !has_engine_moved) return referee_traits;
    for (const auto& [commands, traits] : known_openings) {
        const std::vector<std::string_view> names = split_words(commands);
        if (std::equal(names.begin(), names.end(), opening.begin(), opening.end())) return traits;
    }
    const bool introduces_itself = command == "name" || command == "list_commands";
    return introduces_itself && so_far == ClientTraits{} ? gui_traits : so_far;
}

} // namespace kosumi::gtp
