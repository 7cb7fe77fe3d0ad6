#pragma once

#include "kosumi/records/game_file.hpp"

#include <functional>

namespace kosumi::records {

/// Deals with writes that fail: it warns the person, and keeps the games for another try.
class Saver {
public:
    explicit Saver(std::function<void(const std::string&)> warn) : warn_{std::move(warn)} {}

    /// Returns false if `write` throws an InputError. A run of failures gets one warning.
    /// `write` is told how long it may wait for the folder's lock.
    bool attempt(const std::function<void(FolderLock::Patience)>& write);
    /// While a clock runs, a move must not wait long for other programs.
    void set_hurried(bool is_hurried) { is_hurried_ = is_hurried; }
    /// The next failure is in another game, and gets a warning of its own.
    void note_new_game() { has_warned_ = false; }

    void save_later(const SavedGame& saved, const GameFile& file);
    void discard_later(const SavedGame& saved, const GameFile& file);
    /// Tries all that was left for later. `patience` is how long to wait for the folder's lock.
    void retry(FolderLock::Patience patience = {});
    /// Makes a last try, and tells the person how many results are lost.
    void close();

private:
    struct Unsaved {
        SavedGame saved;
        GameFile file;
        /// Whether what failed was to delete the file.
        bool is_discarded = false;
    };

    std::function<void(const std::string&)> warn_;
    bool has_warned_ = false;
    bool has_failed_ = false;
    bool is_hurried_ = false;
    std::vector<Unsaved> unsaved_;
};

} // namespace kosumi::records
