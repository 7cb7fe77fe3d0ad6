#include "kosumi/play/level_options.hpp"

#include "kosumi/support/text.hpp"

namespace kosumi::play {

std::span<const Option<Level>> level_options() {
    using Row = Option<Level>;
    static constexpr std::array table{
        Row{.name = "playouts",
            .value_name = "N",
            .help = "replaces the level's budget; without --level, best moves",
            .set =
                [](Level& level, auto key, auto value) {
                    level.search().playouts = integer_in_range(key, value, 1, 1'000'000'000);
                },
            .is_live = true},
        Row{.name = "move-time",
            .value_name = "SECONDS",
            .help = "likewise",
            .set =
                [](Level& level, auto key, auto value) {
                    level.search().move_time = number_in_range(key, value, 0.001, 1e6);
                },
            .is_live = true},
        Row{"time-cap", "SECONDS", "",
            [](Level& level, auto key, auto value) {
                level.time_cap = number_in_range(key, value, 0.001, 1e6);
            }},
        Row{"temperature", "T", "",
            [](Level& level, auto key, auto value) {
                level.search().temperature = number_in_range(key, value, 0, 10);
                level.search().temperature_9x9.reset();
                level.search().temperature_13x13.reset();
            }},
        Row{"temperature-9x9", "T", "",
            [](Level& level, auto key, auto value) {
                level.search().temperature_9x9 = number_in_range(key, value, 0, 10);
            }},
        Row{"temperature-13x13", "T", "",
            [](Level& level, auto key, auto value) {
                level.search().temperature_13x13 = number_in_range(key, value, 0, 10);
            }},
        Row{"focus", "SHARE", "",
            [](Level& level, auto key, auto value) {
                level.search().focus = number_in_range(key, value, 0, 1);
            }},
        Row{"resign", "BOOL", "",
            [](Level& level, auto key, auto value) { level.resigns = switch_value(key, value); }},
        Row{"hints", "BOOL", "",
            [](Level& level, auto key, auto value) {
                level.gives_hints = switch_value(key, value);
            }},
        Row{"use-clock", "BOOL", "",
            [](Level& level, auto key, auto value) {
                level.uses_clock = switch_value(key, value);
            }},
    };
    return table;
}

} // namespace kosumi::play
