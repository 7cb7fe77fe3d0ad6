#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/play/settings.hpp"

namespace kosumi::companion {

enum class Recording { automatic, always, never };

/// Adds the options of a person's game: its terms, and whether and where it is saved.
struct Settings : play::Settings {
    Settings();

    std::optional<int> size;
    std::optional<double> komi;
    Rules rules;
    Recording recording = Recording::automatic;
    std::string player;
    std::filesystem::path data_folder;
    /// False while `player` is only the login name.
    bool is_player_given = false;
    /// False while `rules` are only a default, which may follow the program that is attached.
    bool are_rules_given = false;
};

} // namespace kosumi::companion
