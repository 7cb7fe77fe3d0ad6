#pragma once

#include "kosumi/records/settings.hpp"
#include "kosumi/sgf/collection.hpp"
#include "kosumi/sgf/record.hpp"

#include <memory>

namespace kosumi::records {

/// The customary komi of a handicap game.
inline constexpr double handicap_komi = 0.5;

/// One game of a file that may hold several.
struct GameSource {
    /// Empty for a game that is in no file.
    std::filesystem::path path;
    std::shared_ptr<const sgf::Collection> file;
    int number = 1;

    static GameSource of_bytes(std::string bytes, std::filesystem::path path = {});
    /// `name` is a file or, unless a file has that name, a saved game's number as `kosumi-stats
    /// games` lists it. Throws an InputError.
    static GameSource open(const std::filesystem::path& name, int number, const Settings& settings);

    const std::string& text() const { return file->game(number); }
    /// The path, with the game's number if the file has several: "old/club.sgf, game 2".
    std::string name() const;
    /// The same without the folder.
    std::string short_name() const;
    /// Whether the file is among the saved games of this data folder.
    bool is_saved_in(const std::filesystem::path& data_folder) const;
};

/// Plays the first `move_limit` moves, on the settings' terms where the record names none. Throws
/// an InputError.
Game replay_record(const sgf::Record& record, const Settings& settings,
                   int move_limit = max_game_moves);

} // namespace kosumi::records
