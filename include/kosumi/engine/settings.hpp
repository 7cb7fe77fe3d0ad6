#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/engine/level.hpp"

#include <filesystem>
#include <map>

namespace kosumi::engine {

inline constexpr int max_threads = 256;

enum class Recording { automatic, always, never };

/// The options. The command line, config files and GTP all change them through `set`.
class Settings {
public:
    Settings();

    /// Throws an InputError that names the key. Setting `level` drops earlier changes to a level.
    void set(std::string_view key, std::string_view value);

    /// The preset with any changes. A changed budget or temperature makes its name "custom".
    Level level() const;
    bool has_chosen_level() const { return preset_name_.has_value() || !level_changes_.empty(); }
    /// Those of the option, not of the preset.
    std::optional<int> given_playouts() const {
        return level_changes_.contains("playouts") ? level().playouts : std::nullopt;
    }

    void take_level_from(const Settings& other) {
        preset_name_ = other.preset_name_;
        level_changes_ = other.level_changes_;
    }

    int threads;
    bool ponders = false;
    int max_memory_mb = 512;
    /// Without one, each game gets a random seed of its own.
    std::optional<std::uint64_t> seed;
    std::optional<int> size;
    std::optional<double> komi;
    Rules rules;
    bool never_resigns = false;
    Recording recording = Recording::automatic;
    std::string player;
    std::filesystem::path data_folder;
    std::filesystem::path network_file;
    std::string kernel;
    std::filesystem::path log_file;

private:
    std::optional<std::string> preset_name_;
    std::map<std::string, std::string, std::less<>> level_changes_;
};

} // namespace kosumi::engine
