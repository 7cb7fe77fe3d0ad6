#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/records/recorder.hpp"
#include "kosumi/scoring/scorer.hpp"

namespace kosumi::companion {

/// Who is using the engine, as far as it matters for records and messages.
enum class Client {
    /// Has not introduced itself: a person typing, or a script.
    anonymous,
    /// Sabaki or an unknown GUI, which may withhold the pass that ends a game.
    other_gui,
    gogui,
    /// gogui-twogtp and gogui-regress.
    automated,
    terminal,
};

using Notify = std::function<void(const std::string&)>;

/// Follows play on the person's behalf: saves the game if it should be saved, and words its result.
class Scorekeeper {
public:
    Scorekeeper(const Settings& settings, scoring::Scorer& scorer, Notify warn);

    Client client() const { return client_; }
    void set_client(Client client) { client_ = client; }
    bool has_engine_moved() const { return has_engine_moved_; }

    void before_engine_move(const Game& game, Color color, const std::string& level);
    void after_engine_move(const Game& game);
    void after_other_move(const Game& game);
    void after_resignation(const Game& game, Color loser);

    /// For level auto as `color`. It is set once for each game, from the player's earlier results.
    int strength_for(const Game& game, Color color);
    /// For a game that is not being recorded, the next strength is set afresh.
    void note_new_game() { unrecorded_strength_.reset(); }

    /// For a finished game that was only loaded or replayed, and so is not announced.
    void note_finish(const Game& game);

    /// Null while nothing is being recorded.
    records::Recorder* recorder();
    /// The player's games, the most recently played first.
    std::vector<records::Entry> saved_games() const;

    /// The latest game's result, with the player's record. None before a game has ended.
    std::optional<std::string> result();
    /// The same, but only once for each result.
    std::optional<std::string> take_new_result();

private:
    struct Finish {
        Game game;
        std::optional<Color> resigner{};
        std::optional<records::GameInfo> saved{};
    };
    bool may_withhold_pass() const {
        return client_ != Client::gogui && client_ != Client::terminal;
    }
    void finish(const Game& game, std::optional<Color> resigner = {});
    std::string standing_line(const records::GameInfo& info, int size) const;

    const Settings& settings_;
    scoring::Scorer& scorer_;
    records::Recorder recorder_;
    Client client_ = Client::anonymous;
    bool has_engine_moved_ = false;
    std::optional<Finish> finish_;
    bool is_finish_new_ = false;
    std::optional<int> unrecorded_strength_;
};

} // namespace kosumi::companion
