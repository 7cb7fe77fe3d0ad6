#pragma once

#include "kosumi/records/game_file.hpp"
#include "kosumi/records/identity.hpp"
#include "kosumi/records/saver.hpp"

#include <functional>

namespace kosumi::records {

/// What the recorder cannot work out from the moves. Margins are Black's.
struct ResultSource {
    std::function<double(const Game&)> count;
    /// A margin only if that colour has clearly won a game that is well under way.
    std::function<std::optional<double>(const Game&, Color)> clear_win;
};

/// Follows the moves, works out which game they belong to, and has its `GameFile` save them.
///
/// Every front end reports the same events. GUIs never say when a game starts, and they replay old
/// moves for many reasons, so which game is on the board is decided only when a move is requested.
/// Whoever does know may say so beforehand, with `begin`, `resume` or `reopen`.
///
/// Never throws. A failure to save gives a warning, play goes on, and the save is tried again.
class Recorder {
public:
    Recorder(Archive archive, std::string player, ResultSource results,
             std::function<void(const std::string&)> warn);

    const Archive& archive() const { return archive_; }
    const std::optional<SavedGame>& current() const { return current_; }
    /// The file with the current game's latest move. Empty if that has not been saved.
    std::filesystem::path saved_path() const;

    /// Whether a clock is running, so that a save must not wait long.
    void set_hurried(bool is_hurried) { saver_.set_hurried(is_hurried); }

    void before_engine_move(const Game& game, Color color, const std::string& level);
    /// `may_be_last`: the GUI will not send an answering pass, so a pass gets a provisional result.
    void after_engine_move(const Game& game, bool may_be_last);
    /// Ignores anything but the person's next move in the current game, and a game's last pass.
    void after_other_move(const Game& game);
    void after_resignation(Color loser);
    void after_timeout(Color loser);
    /// Ignored unless this is the current game as it stands, and that is unfinished.
    void count_hint(const Game& game);
    /// Level auto plays the current game at this rank.
    void note_rank(int rank);
    /// What the current game's custom level is made of. Empty for any other level.
    void note_level_keys(std::string keys);
    /// These are saved with the next move.
    void note_clock(std::string clock, ByColor<std::string> time_left);

    void begin(const Game& game, GameInfo info);
    void resume(SavedGame saved);
    /// After a take-back, or when play resumes: the current game is now this. A result that it had
    /// stands until it has another.
    void reopen(const Game& game);
    /// The person has turned to another game. A clearly lost one becomes a loss, and so does one
    /// that was left by quitting.
    void abandon();
    /// At exit: a provisional result becomes final, and failed saves get a last try.
    void close();

private:
    bool is_current(const Game& game, Color engine_color) const;
    void recognise_late(const Game& game, Color engine_color);
    bool resume_ended(const Game& game);
    void start(const Game& game, GameInfo info);
    void note_hint(const Game& game);
    void turn_to(const Game& game);
    void update(const Game& game, bool may_be_last);
    void set_result(Ending ending, std::string result);
    void confirm_result();
    void leave();
    void discard_file();

    Archive archive_;
    std::string player_;
    ResultSource results_;
    Saver saver_;
    bool has_removed_drafts_ = false;

    std::optional<SavedGame> current_;
    std::optional<GameFile> file_;
    bool is_save_due_ = false;
    KnownLines known_lines_;
    /// Whether a front end said that this game began, so that it needs no recognising.
    bool was_announced_ = false;
    bool has_person_moved_ = false;
    /// Whether the controller has sent a first move again since Kosumi last moved.
    bool was_replayed_ = false;
};

} // namespace kosumi::records
