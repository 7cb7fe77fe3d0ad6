#include "kosumi/engine/settings.hpp"

#include "kosumi/nn/kernels.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <charconv>

namespace kosumi::engine {
namespace {

Rules rules_named(std::string_view name) {
    if (const std::optional<Rules> rules = find_rules(name)) return *rules;
    std::vector<std::string_view> names;
    for (const Rules& rules : all_rules()) names.push_back(rules.name);
    throw InputError{"rules must be one of {}, not {}", fmt::join(names, ", "), excerpt(name)};
}

Recording recording_named(std::string_view name) {
    const std::string word = lower_case(name);
    if (word == "auto") return Recording::automatic;
    if (word == "always") return Recording::always;
    if (word == "never") return Recording::never;
    throw InputError{"record must be auto, always or never, not {}", excerpt(name)};
}

std::uint64_t seed_value(std::string_view text) {
    // Signed as well, since gogui-twogtp's %SRAND may give either.
    if (const auto seed = parse_integer(text)) return static_cast<std::uint64_t>(*seed);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error == std::errc{} && end == text.data() + text.size()) return seed;
    throw InputError{"seed must be a whole number, not {}", excerpt(text)};
}

std::string player_name(std::string_view text) {
    const std::string_view name = trim(text);
    if (name.empty() || name.size() > 200 || printable(name) != name) {
        throw InputError{"player must be one line of UTF-8 text, of 1 to 200 bytes"};
    }
    return std::string{name};
}

std::filesystem::path path_value(std::string_view key, std::string_view text) {
    if (text.empty()) throw InputError{"{} needs a path", key};
    return expand_home(text);
}

} // namespace

Settings::Settings()
    : threads{std::min(core_count(), 8)}, player{printable(login_name())},
      data_folder{default_data_folder()} {}

void Settings::set(std::string_view key, std::string_view value) {
    if (Level{}.set(key, value)) {
        level_changes_[std::string{key}] = value;
    } else if (key == "level") {
        preset_name_ = preset(value).name;
        level_changes_.clear();
    } else if (key == "threads") {
        threads = integer_in_range(key, value, 1, max_threads);
    } else if (key == "ponder") {
        ponders = switch_value(key, value);
    } else if (key == "max-memory") {
        max_memory_mb = integer_in_range(key, value, 24, 1 << 20);
    } else if (key == "seed") {
        seed = seed_value(value);
    } else if (key == "size") {
        size = integer_in_range(key, value, min_board_size, max_board_size);
    } else if (key == "komi") {
        komi = number_in_range(key, value, -1e6, 1e6);
    } else if (key == "rules") {
        rules = rules_named(value);
    } else if (key == "no-resign") {
        never_resigns = switch_value(key, value);
    } else if (key == "record") {
        recording = recording_named(value);
    } else if (key == "player") {
        player = player_name(value);
    } else if (key == "data-dir") {
        data_folder = path_value(key, value);
    } else if (key == "network") {
        network_file = path_value(key, value);
    } else if (key == "kernel") {
        kernel = nn::select_kernel(value).name;
    } else if (key == "log") {
        log_file = path_value(key, value);
    } else {
        throw InputError{"unknown option {}", excerpt(key)};
    }
}

Level Settings::level() const {
    const bool has_budget =
        level_changes_.contains("playouts") || level_changes_.contains("move-time");
    const Level base =
        has_budget && !preset_name_ ? Level{} : preset(preset_name_.value_or("normal"));
    Level level = base;
    if (has_budget) {
        level.playouts.reset();
        level.move_time.reset();
        level.time_cap.reset();
        level.uses_clock = false;
    }
    for (const auto& [key, value] : level_changes_) level.set(key, value);
    const auto style = [](const Level& of) {
        return std::tuple{of.playouts,          of.move_time,          of.temperature,
                          of.temperature_on(9), of.temperature_on(13), of.focus};
    };
    if (style(level) != style(base) || (has_budget && base.name == records::auto_level)) {
        level.name = Level{}.name;
    }
    if (never_resigns) level.resigns = false;
    if (seed) level.time_cap.reset();
    return level;
}

} // namespace kosumi::engine
