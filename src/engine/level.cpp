#include "kosumi/engine/level.hpp"

#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <array>

namespace kosumi::embedded {
std::string_view easy();
std::string_view normal();
std::string_view hard();
std::string_view crazy();
} // namespace kosumi::embedded

namespace kosumi::engine {

bool Level::set(std::string_view key, std::string_view value) {
    if (key == "playouts") {
        playouts = integer_in_range(key, value, 1, 1'000'000'000);
    } else if (key == "move-time") {
        move_time = number_in_range(key, value, 0.001, 1e6);
    } else if (key == "temperature") {
        temperature = number_in_range(key, value, 0, 10);
    } else if (key == "resign") {
        resigns = switch_value(key, value);
    } else if (key == "hints") {
        gives_hints = switch_value(key, value);
    } else if (key == "use-clock") {
        uses_clock = switch_value(key, value);
    } else {
        return false;
    }
    return true;
}

Level preset(std::string_view name) {
    const std::array texts{embedded::easy(), embedded::normal(), embedded::hard(),
                           embedded::crazy()};
    Level level{.name = lower_case(name)};
    if (level.name == "auto") {
        throw InputError{
            "level auto is not available in this version; choose easy, normal, hard or crazy"};
    }
    const int rank = records::level_rank(level.name);
    if (rank < 0) {
        throw InputError{"level must be easy, normal, hard or crazy, not {}", excerpt(name)};
    }
    for (const ConfigEntry& entry : parse_config(texts.at(rank), level.name)) {
        if (entry.key != "level" && !level.set(entry.key, entry.value)) {
            throw InputError{"{}: a level has no key {}", entry.place, excerpt(entry.key)};
        }
    }
    return level;
}

} // namespace kosumi::engine
