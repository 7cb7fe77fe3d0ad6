#include "kosumi/play/settings.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::play {
namespace {

/// Whether they play alike, however their temperatures were given.
bool search_alike(const SearchStyle& first, const SearchStyle& second) {
    const auto style = [](const SearchStyle& of) {
        return std::tuple{of.playouts,          of.move_time,          of.temperature,
                          of.temperature_on(9), of.temperature_on(13), of.focus};
    };
    return style(first) == style(second);
}

} // namespace

Settings::Settings() : threads{std::min(core_count(), 8)} {}

void Settings::choose_level(std::string_view name) {
    preset_name_ = preset(name).name;
    level_changes_.clear();
}

void Settings::change_level(std::string_view key, std::string_view value) {
    if (!Level{}.set(key, value)) throw InputError{"a level has no key {}", excerpt(key)};
    level_changes_[std::string{key}] = value;
}

std::string Settings::level_keys() const {
    std::string keys = preset_name_ ? "level=" + *preset_name_ : "";
    for (const auto& [key, value] : level_changes_) keys += fmt::format(" {}={}", key, value);
    return std::string{trim(keys)};
}

void Settings::restore_level(std::string_view keys) {
    Settings restored;
    for (const std::string_view word : split_words(keys)) {
        const std::string_view key = word.substr(0, word.find('='));
        const std::string_view value = word.substr(std::min(key.size() + 1, word.size()));
        if (key == "level") {
            restored.choose_level(value);
        } else {
            restored.change_level(key, value);
        }
    }
    take_level_from(restored);
}

std::optional<int> Settings::given_playouts() const {
    const auto given = level_changes_.find("playouts");
    if (given == level_changes_.end()) return std::nullopt;
    Level changed;
    changed.set(given->first, given->second);
    return changed.search().playouts;
}

Level Settings::level() const {
    const bool has_budget =
        level_changes_.contains("playouts") || level_changes_.contains("move-time");
    const Level base =
        has_budget && !preset_name_ ? Level{} : searching_preset(preset_name_.value_or("normal"));
    Level level = base;
    if (has_budget) {
        level.search().playouts.reset();
        level.search().move_time.reset();
        level.time_cap.reset();
        level.uses_clock = false;
    }
    for (const auto& [key, value] : level_changes_) level.set(key, value);
    if (!search_alike(level.search(), base.search()) || (has_budget && base.name == auto_level)) {
        level.name = custom_level;
    } else if (is_preset(level.name) && preset(level.name).is_rank()) {
        level.method = preset(level.name).rank();
    }
    if (never_resigns) level.resigns = false;
    if (seed) level.time_cap.reset();
    return level;
}

} // namespace kosumi::play
