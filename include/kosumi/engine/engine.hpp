#pragma once

#include "kosumi/companion/companion.hpp"
#include "kosumi/engine/analysis.hpp"
#include "kosumi/engine/settings.hpp"
#include "kosumi/support/flat_json.hpp"

namespace kosumi::engine {

/// A game, and everything that can be asked about it: a facade over the bot, which chooses moves,
/// and the companion, which keeps the person's game.
/// A function that throws an InputError has changed nothing.
class Engine {
public:
    /// `warn` gets lines for the user. Without a `player`, the search chooses the moves.
    Engine(Settings settings, companion::Notify warn,
           std::unique_ptr<play::Player> player = nullptr);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    const Settings& settings() const { return settings_; }
    /// For the options that can change during a game: level, rules, threads and the like.
    void configure(std::string_view key, std::string_view value);
    /// The same under KataGo's names.
    void configure_katago(const KeysAndValues& changes);
    /// Takes the client's rules too, unless an option, a command or a file has given others.
    void set_client(const companion::ClientTraits& traits);
    void set_seed(std::uint64_t seed) { bot_.set_seed(seed); }
    void take_level_from(const Settings& other) { settings_.take_level_from(other); }

    const Game& game() const;
    /// Keeps the komi, and restarts the clock. Rules that came with a file give way to the
    /// settings.
    void start(const Setup& setup);
    void set_game(Game game);
    void set_komi(double komi);
    void play(Color color, Move move);
    void undo(int moves);
    /// Restores a saved game and its level, and goes on recording it.
    void resume(records::SavedGame saved);

    /// For the current level, threads and clock. Callers may adjust it.
    play::MoveRequest request_for(Color color) const;
    /// Chooses a move and plays it. Call `record_move` once the move has been sent.
    play::Decision generate(const play::MoveRequest& request);
    /// Counts and saves the game, if a clock made `generate` leave that for later.
    void record_move();
    /// What `generate` would play now.
    play::Decision propose(const play::MoveRequest& request);
    /// Plays nothing, never resigns, and always gives the same answer for a playout budget.
    Move suggest(play::MoveRequest request);
    /// At full strength, whatever the level.
    search::Report analyze(Color color, search::Request request);
    /// The same for a client's request, until the monitor says stop.
    void analyze(const Analysis& analysis, search::Monitor monitor);
    void forget_searches();
    /// If pondering is on and Kosumi has just moved, thinks until the monitor says stop.
    void ponder(const search::Monitor& monitor);

    play::Networks& networks();
    play::Clock& clock();
    scoring::Scorer& scorer();
    companion::RecordKeeper& keeper() { return keeper_; }
    companion::Companion& companion() { return companion_; }

private:
    Settings settings_;
    play::Bot bot_;
    companion::RecordKeeper keeper_;
    companion::Companion companion_;
};

} // namespace kosumi::engine
