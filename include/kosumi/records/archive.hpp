#pragma once

#include "kosumi/records/game_info.hpp"

#include <filesystem>
#include <functional>

namespace kosumi::records {

struct Entry {
    std::filesystem::path path{};
    GameInfo info{};
    BoardSize size{};
    int move_count = 0;
    /// Whether it was declared, or arrived as plain moves.
    int handicap = 0;
    double komi = default_komi;
    std::optional<PlayedMove> first_move{};
    /// Other files that hold the same game, such as a sync tool leaves behind.
    std::vector<std::filesystem::path> copies{};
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

/// The saved games under a data folder: one file each and no index, so that files can be copied,
/// renamed and deleted freely. Every listing has a game once, however many copies of it there are.
class Archive {
public:
    explicit Archive(const std::filesystem::path& data_folder)
        : folder_{data_folder.empty() ? data_folder : data_folder / "games"} {}

    const std::filesystem::path& folder() const { return folder_; }
    /// Holds the lines that were played on from finished games, and have no result of their own.
    std::filesystem::path variations_folder() const { return folder_ / "variations"; }
    bool is_variation(const std::filesystem::path& file) const {
        return file.parent_path() == variations_folder();
    }

    Listing list() const;
    /// The most recently played first.
    std::vector<Entry> games_of(const std::string& player) const;
    /// The same, but quick however many games there are: of a large folder it reads only the
    /// few thousand files that began last, and the player's own latest on this size or on any.
    std::vector<Entry> recent_games_of(const std::string& player,
                                       std::optional<BoardSize> size) const;
    /// `games`, which are the player's, with the player's variations in their places by date.
    std::vector<Entry> with_variations(std::vector<Entry> games, const std::string& player) const;
    /// Reads only the files of games with this setup and first move, and renamed files.
    Listing list_same_opening(const Game& game) const;
    /// The same, but only the few of those games that began last.
    Listing list_latest_with_opening(const Game& game) const;
    /// The game must have a move. Nothing that the user typed goes into the name, but a hash of
    /// the player does.
    std::filesystem::path new_path(const Game& game, std::int64_t started,
                                   std::string_view player = "") const;

    /// Removes what programs that were killed in the middle of a save have left behind.
    void remove_abandoned_drafts() const;

    // These throw an InputError.
    static SavedGame load(const std::filesystem::path& path);
    void write(const std::filesystem::path& path, std::string_view text) const;
    /// Changes the result and whether it counts, and nothing else, in the file and its copies.
    static void correct(const Entry& entry);

private:
    std::filesystem::path folder_;
};

/// The first of `entries` that is unfinished and can be played on. `skip` is told of any that is
/// damaged.
std::optional<SavedGame> first_to_continue(const std::vector<Entry>& entries, bool allows_rengo,
                                           const std::function<void(const std::string&)>& skip);

/// Element N identifies the setup and the first N moves.
std::vector<std::uint64_t> line_hashes(const Game& game);

} // namespace kosumi::records
