#pragma once

#include "kosumi/play/level.hpp"
#include "kosumi/search/params.hpp"

#include <cstdint>
#include <filesystem>
#include <map>

namespace kosumi::play {

inline constexpr int max_threads = 256;

/// The options that decide how Kosumi plays.
class Settings {
public:
    Settings();

    /// A preset, which drops earlier changes to the level. Throws an InputError.
    void choose_level(std::string_view name);
    /// One of a level's keys, such as `playouts`. Throws an InputError.
    void change_level(std::string_view key, std::string_view value);
    void drop_level_change(std::string_view key) { level_changes_.erase(std::string{key}); }

    /// The preset with any changes. A changed budget or temperature makes its name "custom".
    Level level() const;
    bool has_chosen_level() const { return preset_name_.has_value() || !level_changes_.empty(); }
    const std::optional<std::string>& chosen_preset() const { return preset_name_; }
    /// The preset and its changes as one line, such as "level=easy playouts=50".
    std::string level_keys() const;
    /// Takes such a line. Throws an InputError, and has then changed nothing.
    void restore_level(std::string_view keys);
    /// Those of the option, not of the preset.
    std::optional<int> given_playouts() const;

    void take_level_from(const Settings& other) {
        preset_name_ = other.preset_name_;
        level_changes_ = other.level_changes_;
    }

    int threads;
    bool ponders = false;
    int max_memory_mb = 512;
    /// Without one, each game gets a random seed of its own.
    std::optional<std::uint64_t> seed;
    bool never_resigns = false;
    /// In Kosumi's format or KataGo's.
    std::filesystem::path network_file;
    /// True also if the option asked for the embedded networks.
    bool is_network_given = false;
    /// The expert network that the user has chosen once and for all. A `network_file` hides it.
    std::filesystem::path remembered_network;
    /// For a server, which must answer while a named file loads. It then has to call
    /// `Networks::finish_loading` to learn of a fault.
    bool loads_in_background = false;
    std::string kernel;
    search::SearchParams search;

private:
    std::optional<std::string> preset_name_;
    std::map<std::string, std::string, std::less<>> level_changes_;
};

} // namespace kosumi::play
