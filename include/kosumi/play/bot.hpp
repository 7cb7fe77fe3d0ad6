#pragma once

#include "kosumi/play/clock.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/play/player.hpp"
#include "kosumi/play/settings.hpp"
#include "kosumi/scoring/scorer.hpp"

namespace kosumi::play {

/// Kosumi as a Go player: the network, the clock and the players. It is shown a game and answers
/// with a move. It keeps no game of its own, and knows nothing of whom it plays.
class Bot {
public:
    /// The settings must outlive the bot, and may change between moves. A `player` replaces the
    /// bot's own for every level. Throws an InputError if the network cannot be loaded.
    Bot(const Settings& settings, Networks::Warn warn, std::unique_ptr<Player> player = nullptr);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// Restarts the clock, and draws a new seed unless the settings give one.
    void start_game();
    /// Drops every tree, and the evaluations that it has cached.
    void forget_searches();

    /// From now on the moves depend only on this number, the settings and the calls that follow.
    void set_seed(std::uint64_t seed);

    /// For the current level, threads and clock. Callers may adjust it.
    MoveRequest request_for(const Game& game, Color color) const;
    /// The caller plays the move, and charges the clock with all the time that the turn took.
    Decision choose(const Game& game, const MoveRequest& request);
    /// Never resigns, and always gives the same answer for a playout budget.
    Move suggest(const Game& game, MoveRequest request);
    /// At full strength, whatever the level. The request's playouts shrink with the network's cost.
    search::Report analyze(const Game& game, Color color, search::Request request);
    /// If pondering is on and the bot has just moved, thinks until the monitor says stop.
    void ponder(const Game& game, const search::Monitor& monitor);

    Networks& networks() { return networks_; }
    Clock& clock() { return clock_; }
    scoring::Scorer& scorer() { return scorer_; }

private:
    std::size_t memory_for(const nn::Evaluator& evaluator) const;
    std::uint64_t next_seed() const;
    void drop_players();
    /// Chooses the network for the move, and fits the request's budget to it.
    const nn::Evaluator& plan(const Game& game, MoveRequest& request);
    /// The one place that knows which kinds of player there are.
    std::unique_ptr<Player> make_player(const Level& level, const nn::Evaluator& evaluator,
                                        std::uint64_t seed);
    Player& player(const Level& level, const nn::Evaluator& evaluator);
    /// Asks a monitor whether to stop, while there is no search to show it yet.
    std::function<bool()> asking(const search::Monitor& monitor);
    /// Tells the clock how fast this machine runs the network.
    void time_network(const Position& position);

    const Settings& settings_;
    Networks networks_;
    scoring::Scorer scorer_{networks_.own(), [this] { return usable_threads(settings_); }};
    /// This game's, once `set_seed` has been called.
    std::optional<std::uint64_t> told_seed_;
    /// One for all the expert's searches of a game, so that they find each other's evaluations.
    std::uint64_t expert_seed_ = next_seed();
    std::unique_ptr<Player> given_player_;
    std::unique_ptr<Player> search_player_;
    std::unique_ptr<Player> expert_player_;
    std::unique_ptr<Player> rank_player_;
    /// Analysis has a search of its own, so that its tree cannot strengthen a weak level.
    std::unique_ptr<search::Search> analysis_;
    const nn::Evaluator* analysis_evaluator_ = nullptr;
    Clock clock_;
    int network_timings_ = 0;
    double seconds_per_point_ = std::numeric_limits<double>::infinity();
    /// The board right after the bot's last move.
    std::optional<std::uint64_t> board_to_ponder_;
};

} // namespace kosumi::play
