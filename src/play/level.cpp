#include "kosumi/play/level.hpp"

#include "kosumi/support/config.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/text.hpp"
#include "level_options.hpp"

#include <array>
#include <cmath>

namespace kosumi::embedded {
std::string_view easy();
std::string_view normal();
std::string_view hard();
std::string_view crazy();
} // namespace kosumi::embedded

namespace kosumi::play {

bool Level::set(std::string_view key, std::string_view value) {
    const Option<Level>* const option = find_option(level_options(), key);
    if (option != nullptr) option->set(*this, key, value);
    return option != nullptr;
}

double Level::temperature_on(int size) const {
    const double small = temperature_9x9.value_or(temperature);
    const double middle = temperature_13x13.value_or(std::lerp(small, temperature, 0.4));
    return size <= 13 ? std::lerp(small, middle, std::max(size - 9, 0) / 4.0)
                      : std::lerp(middle, temperature, (size - 13) / 6.0);
}

std::vector<std::string> preset_names() {
    std::vector<std::string> names{level_names.begin(), level_names.end()};
    names.emplace_back(auto_level);
    return names;
}

Level preset(std::string_view name) {
    const std::array texts{embedded::easy(), embedded::normal(), embedded::hard(),
                           embedded::crazy()};
    Level level{.name = lower_case(name)};
    if (level.name == auto_level) {
        level = preset("normal");
        level.name = auto_level;
        return level;
    }
    const int rank = level_rank(level.name);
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

} // namespace kosumi::play
