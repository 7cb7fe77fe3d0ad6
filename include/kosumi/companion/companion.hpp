#pragma once

#include "kosumi/companion/record_keeper.hpp"
#include "kosumi/explain/hint.hpp"
#include "kosumi/play/bot.hpp"

namespace kosumi::companion {

/// The game on the board, between a person and the bot. Every front end changes it through this
/// class, which tells the record keeper. A function that throws an InputError has changed nothing.
class Companion {
public:
    /// All three must outlive it. Continuing a game changes the settings' level.
    Companion(Settings& settings, play::Bot& bot, RecordKeeper& keeper, Notify warn);

    Settings& settings() { return settings_; }
    RecordKeeper& keeper() { return keeper_; }
    scoring::Scorer& scorer() { return bot_.scorer(); }
    play::Clock& clock() { return bot_.clock(); }
    const Game& game() const { return game_; }

    /// Keeps the komi, and restarts the clock. Rules that came with a file give way to the
    /// settings.
    void start(const Setup& setup);
    void set_game(Game game) { game_ = std::move(game); }
    void set_komi(double komi) { game_.set_komi(komi); }
    void set_rules(const Rules& rules) { game_.set_rules(rules); }
    /// Restores a saved game and its level, and goes on recording it.
    void resume(records::SavedGame saved);

    /// A move that is not Kosumi's.
    void play(Color color, Move move);
    /// Takes moves back without changing the saved game, because GUIs also go back merely to look.
    void undo(int moves);

    /// For the current level, threads and clock. Callers may adjust it.
    play::MoveRequest request_for(Color color) const { return bot_.request_for(game_, color); }
    /// Has the bot choose a move, and plays it. Without a clock the game is saved first, so that no
    /// move that was answered can be lost. A count or a slow disk could lose on time, so under a
    /// clock the caller must send the move and then call `record_move`.
    play::Decision generate(const play::MoveRequest& request);
    /// Tells the record keeper of the last generated move, unless it knows already.
    void record_move();
    /// Advises a move, and counts the hint in the saved game.
    explain::Hint hint(Color color);
    scoring::Verdict verdict() { return bot_.scorer().verdict(game_); }

private:
    struct UnrecordedMove {
        Color color = Color::black;
        bool resigns = false;
        std::string level;
        /// The game before the move, if the keeper has not been shown that either.
        std::optional<Game> before{};
    };

    void restore_level(const records::GameInfo& info);

    Settings& settings_;
    play::Bot& bot_;
    RecordKeeper& keeper_;
    Notify warn_;
    Game game_;
    std::optional<UnrecordedMove> unrecorded_;
};

} // namespace kosumi::companion
