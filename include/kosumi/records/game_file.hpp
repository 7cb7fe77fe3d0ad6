#pragma once

#include "kosumi/records/archive.hpp"
#include "kosumi/support/folder_lock.hpp"

namespace kosumi::records {

/// The file of one game, which other engines, kosumi-stats, editors and sync tools may all change.
/// Every write and deletion goes through here, and looks first at what the file holds now:
///
/// - A result is replaced only by a newer one. A line that is played on from a finished game waits
///   in the folder of variations until it has a result of its own.
/// - Whatever else would be lost, apart from a short take-back, is first copied to a backup.
class GameFile {
public:
    /// `saved` is a new game without a path, or else a game or a variation as it was just loaded.
    GameFile(Archive archive, const SavedGame& saved);

    /// Whether the game had a result when its file was last seen, which only a new one can replace.
    bool has_result() const;
    /// Where the latest line is: in the game's file, or among the variations. Empty if nowhere.
    std::filesystem::path latest_path() const;

    // These throw an InputError. They may change the game's path, its result to the one that
    // was settled by hand, and its engine colour to none if another Kosumi has the other side.

    /// For a move or a result that has just happened.
    void save(SavedGame& saved, FolderLock::Patience patience);
    /// For one that happened earlier, and so gives way to what others have saved since.
    void save_late(SavedGame& saved, FolderLock::Patience patience);
    /// Deletes the file, unless it holds a result.
    void discard(SavedGame& saved, FolderLock::Patience patience);

private:
    /// What a file holds.
    struct Content {
        std::filesystem::path path{};
        /// None if there is no such file.
        std::optional<std::string> bytes{};
        /// None unless the bytes are a saved game.
        std::optional<SavedGame> game{};
        /// Whether the bytes are all Kosumi's, with nothing added by hand.
        bool is_plain = false;
    };
    static Content read(const std::filesystem::path& path, const Content& last_seen);
    Content find(SavedGame& saved) const;
    bool has_moved_on(const Content& found) const;
    void uncount_if_not_a_persons(SavedGame& saved, const Content& found);
    void store(SavedGame& saved, const Content& found);
    std::filesystem::path variation_path(const SavedGame& saved) const;
    Content replace(const Content& old, const SavedGame& saved) const;
    void remove(const Content& old, const SavedGame& saved) const;
    void keep_if_needed(const Content& old, const SavedGame& saved) const;
    void back_up(const std::filesystem::path& path, std::string_view bytes) const;

    Archive archive_;
    Content seen_;
    Content seen_variation_;
    /// Whether `seen_` has a provisional result from this object, which alone may withdraw it.
    bool may_withdraw_ = false;
    /// When this engine took up the game, in Unix milliseconds.
    std::int64_t followed_since_;
    int searches_for_twin_ = 0;
};

} // namespace kosumi::records
