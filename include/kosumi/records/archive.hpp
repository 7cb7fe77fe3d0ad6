#pragma once

#include "kosumi/records/game_info.hpp"

#include <filesystem>
#include <functional>

namespace kosumi::records {

struct Entry {
    std::filesystem::path path{};
    GameInfo info{};
    int size = 0;
    int move_count = 0;
    int handicap = 0;
    double komi = default_komi;
};

struct Listing {
    /// In the order in which the games began.
    std::vector<Entry> entries;
    /// One line for each file that was skipped, with its name and the reason.
    std::vector<std::string> problems;
};

struct SavedGame {
    std::filesystem::path path;
    GameInfo info;
    Game game;

    std::string text() const { return sgf::write_game(game, properties_of(info)); }
};

/// The saved games under a data folder: one file each, and no index, so that any number of
/// programs can share the folder without locks.
class Archive {
public:
    explicit Archive(const std::filesystem::path& data_folder)
        : folder_{data_folder.empty() ? data_folder : data_folder / "games"} {}

    const std::filesystem::path& folder() const { return folder_; }

    Listing list() const { return list_matching(""); }
    /// The most recently played first.
    std::vector<Entry> games_of(const std::string& player) const;
    /// Reads only the files of games with this setup and first move.
    Listing list_same_opening(const Game& game) const;
    /// The game must have a move. Nothing that the user typed goes into the name.
    std::filesystem::path new_path(const Game& game, std::int64_t started) const;

    // These throw an InputError.
    static SavedGame load(const std::filesystem::path& path);
    void write(const std::filesystem::path& path, std::string_view text) const;
    /// Changes the result and whether it counts, and nothing else in the file.
    static void correct(const Entry& entry);

private:
    Listing list_matching(std::string_view name_part) const;

    std::filesystem::path folder_;
};

/// The first of `entries` that is unfinished and can be played on. `skip` is told of any that is
/// damaged.
std::optional<SavedGame> first_to_continue(const std::vector<Entry>& entries, bool allows_rengo,
                                           const std::function<void(const std::string&)>& skip);

/// Element N identifies the setup and the first N moves.
std::vector<std::uint64_t> line_hashes(const Game& game);

} // namespace kosumi::records
