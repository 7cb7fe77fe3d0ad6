#pragma once

#include "kosumi/records/identity.hpp"

#include <functional>

namespace kosumi::records {

/// What the recorder cannot work out from the moves. Margins are Black's.
struct Referee {
    std::function<double(const Game&)> count;
    /// A margin only if that colour has clearly won a game that is well under way.
    std::function<std::optional<double>(const Game&, Color)> clear_win;
};

/// Keeps one file for each game. GUIs never say when a game starts, and they replay old moves for
/// many reasons, so which game is on the board is decided only when a move is requested.
/// Never throws: the first failure to save gives a warning, and play goes on.
class Recorder {
public:
    Recorder(Archive archive, std::string player, Referee referee,
             std::function<void(const std::string&)> warn);

    const Archive& archive() const { return archive_; }
    const std::optional<SavedGame>& current() const { return current_; }

    void before_engine_move(const Game& game, Color color, const std::string& level);
    /// `may_be_last`: the GUI will not send an answering pass, so a pass gets a provisional result.
    void after_engine_move(const Game& game, bool may_be_last);
    /// Ignores anything but the person's next move in the current game, and a game's last pass.
    void after_other_move(const Game& game);
    void after_resignation(Color loser);
    /// Level auto plays the current game at this strength.
    void note_strength(int strength);

    // For a front end that knows where its games begin and end.
    void begin(const Game& game, GameInfo info);
    void resume(SavedGame saved);
    /// After a take-back, or when play resumes: the current game is now this, and has no result.
    void reopen(const Game& game);
    /// The person has turned to another game. A clearly lost one becomes a loss.
    void abandon();
    /// At exit: a provisional result becomes final.
    void close();

private:
    bool is_current(const Game& game, Color engine_color) const;
    bool resume_ended(const Game& game);
    void note_hint(const Game& game);
    void turn_to(const Game& game);
    void update(const Game& game, bool may_be_last);
    void set_result(Ending ending, std::string result);
    void remove_file();
    void save();
    void keep_outside_changes(SavedGame& saved);

    Archive archive_;
    std::string player_;
    Referee referee_;
    std::function<void(const std::string&)> warn_;
    bool has_warned_ = false;

    std::optional<SavedGame> current_;
    KnownLines known_lines_;
    /// What the file should hold, unless someone else has changed it. Anything else is backed up.
    std::string written_;
    bool has_person_moved_ = false;
    /// Whether the controller has sent a first move since Kosumi last moved.
    bool was_replayed_ = false;
};

} // namespace kosumi::records
