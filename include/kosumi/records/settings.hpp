#pragma once

#include "kosumi/board/board_size.hpp"
#include "kosumi/board/rules.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace kosumi::records {

enum class Recording { automatic, always, never };

/// Whose games these are, whether and where they are saved, and the terms of a game that names
/// none.
struct Settings {
    Settings();

    std::optional<BoardSize> size;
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

} // namespace kosumi::records
