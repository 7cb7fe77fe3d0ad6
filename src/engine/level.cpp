#include "kosumi/engine/level.hpp"

#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/text.hpp"

#include <array>
#include <cmath>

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
    } else if (key == "time-cap") {
        time_cap = number_in_range(key, value, 0.001, 1e6);
    } else if (key == "temperature") {
        temperature = number_in_range(key, value, 0, 10);
        temperature_9x9.reset();
        temperature_13x13.reset();
    } else if (key == "temperature-9x9") {
        temperature_9x9 = number_in_range(key, value, 0, 10);
    } else if (key == "temperature-13x13") {
        temperature_13x13 = number_in_range(key, value, 0, 10);
    } else if (key == "focus") {
        focus = number_in_range(key, value, 0, 1);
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

double Level::temperature_on(int size) const {
    const double small = temperature_9x9.value_or(temperature);
    const double middle = temperature_13x13.value_or(std::lerp(small, temperature, 0.4));
    return size <= 13 ? std::lerp(small, middle, std::max(size - 9, 0) / 4.0)
                      : std::lerp(middle, temperature, (size - 13) / 6.0);
}

Level preset(std::string_view name) {
    const std::array texts{embedded::easy(), embedded::normal(), embedded::hard(),
                           embedded::crazy()};
    Level level{.name = lower_case(name)};
    if (level.name == records::auto_level) {
        level = preset("normal");
        level.name = records::auto_level;
        return level;
    }
    const int rank = records::level_rank(level.name);
    if (rank < 0) {
        throw InputError{"level must be easy, normal, hard, crazy or auto, not {}", excerpt(name)};
    }
    for (const ConfigEntry& entry : parse_config(texts.at(rank), level.name)) {
        if (entry.key != "level" && !level.set(entry.key, entry.value)) {
            throw InputError{"{}: a level has no key {}", entry.place, excerpt(entry.key)};
        }
    }
    return level;
}

Level at_strength(Level level, int strength) {
    using records::normal_strength;
    const bool is_low = strength < normal_strength;
    const Level weaker = preset(is_low ? "easy" : "normal");
    const Level stronger = preset(is_low ? "normal" : "hard");
    const double share = (strength - (is_low ? 0 : normal_strength)) / double{normal_strength};
    const auto between = [&](double low, double high) { return low + share * (high - low); };
    const auto log_playouts = [](const Level& end) {
        return portable::log(static_cast<float>(end.playouts.value_or(1)));
    };
    const double logarithm = between(log_playouts(weaker), log_playouts(stronger));
    level.playouts = static_cast<int>(std::lround(portable::exp(static_cast<float>(logarithm))));
    level.temperature = between(weaker.temperature, stronger.temperature);
    level.temperature_9x9 = between(weaker.temperature_on(9), stronger.temperature_on(9));
    level.temperature_13x13 = between(weaker.temperature_on(13), stronger.temperature_on(13));
    level.focus = between(weaker.focus, stronger.focus);
    return level;
}

} // namespace kosumi::engine
