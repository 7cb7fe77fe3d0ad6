#pragma once

#include "kosumi/companion/client_traits.hpp"
#include "kosumi/companion/settings.hpp"
#include "kosumi/records/recorder.hpp"
#include "kosumi/scoring/scorer.hpp"

namespace kosumi::companion {

/// For someone who continues a line that was played on from a finished game.
inline constexpr std::string_view variation_warning =
    "That game already has a result. If you finish or resign this variation, its result counts "
    "instead.";

using Notify = std::function<void(const std::string&)>;

/// Follows play on the person's behalf: saves the game if it should be saved, and words its result.
class RecordKeeper {
public:
    RecordKeeper(const Settings& settings, scoring::Scorer& scorer, Notify warn);

    const ClientTraits& traits() const { return traits_; }
    void set_traits(const ClientTraits& traits) { traits_ = traits; }
    bool has_engine_moved() const { return has_engine_moved_; }
    void set_hurried(bool is_hurried) { recorder_.set_hurried(is_hurried); }

    void before_engine_move(const Game& game, Color color, const std::string& level);
    void after_engine_move(const Game& game);
    void after_other_move(const Game& game);
    void after_resignation(const Game& game, Color loser);
    void after_timeout(const Game& game, Color loser);

    /// The rank at which level auto plays `color`. It is set once for each game, from the player's
    /// earlier results.
    int rank_for(const Game& game, Color color);
    /// For a game that is not being recorded, the next rank is set afresh.
    void note_new_game() { unrecorded_rank_.reset(); }

    /// For a finished game that was only loaded or replayed, and so is not announced.
    void note_finish(const Game& game);

    /// Null while nothing is being recorded.
    records::Recorder* recorder();
    /// The player's games, the most recently played first.
    std::vector<records::Entry> saved_games() const;
    /// The same, with the lines that were played on from finished games. `is_quick` leaves out the
    /// older games of a very large folder.
    std::vector<records::Entry> games_to_continue(bool is_quick) const;

    /// The latest game's result, with the player's record. None before a game has ended.
    std::optional<std::string> result();
    /// For a GUI: the same, with why stones are dead, and only once for each result.
    std::optional<std::string> take_new_result();

private:
    struct Finish {
        Game game;
        /// Who resigned, or ran out of time.
        std::optional<Color> loser{};
        bool is_timeout = false;
        std::optional<records::GameInfo> saved{};
    };
    void finish(const Game& game, std::optional<Color> loser = {}, bool is_timeout = false);
    std::string standing_line(const records::GameInfo& info) const;

    const Settings& settings_;
    scoring::Scorer& scorer_;
    records::Recorder recorder_;
    ClientTraits traits_;
    bool has_engine_moved_ = false;
    std::optional<Finish> finish_;
    bool is_finish_new_ = false;
    std::optional<int> unrecorded_rank_;
};

} // namespace kosumi::companion
