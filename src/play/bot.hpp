#pragma once

#include "kosumi/play/clock.hpp"
#include "kosumi/play/network_evaluator.hpp"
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
    explicit Bot(const Settings& settings, std::unique_ptr<Player> player = nullptr);
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;

    /// Restarts the clock, and draws a new seed unless the settings give one.
    void start_game();

    /// For the current level, threads and clock. Callers may adjust it.
    MoveRequest request_for(const Game& game, Color color) const;
    /// The caller plays the move, and charges the clock with all the time that the turn took.
    Decision choose(const Game& game, const MoveRequest& request);
    /// Never resigns, and always gives the same answer for a playout budget.
    Move suggest(const Game& game, MoveRequest request);
    /// At full strength, whatever the level.
    search::Report analyze(const Game& game, Color color, search::Request request);
    /// If pondering is on and the bot has just moved, thinks until the monitor says stop.
    void ponder(const Game& game, const search::Monitor& monitor);

    Clock& clock() { return clock_; }
    scoring::Scorer& scorer() { return scorer_; }

private:
    std::size_t memory_for_each_search() const;
    std::uint64_t next_seed() const;
    /// The one place that knows which kinds of player there are.
    std::unique_ptr<Player> make_player(const Level& level, std::uint64_t seed);
    Player& player(const Level& level);
    /// Tells the clock how fast this machine runs the network.
    void time_network(const Position& position);

    const Settings& settings_;
    NetworkEvaluator evaluator_;
    scoring::Scorer scorer_{evaluator_};
    std::unique_ptr<Player> given_player_;
    std::unique_ptr<Player> search_player_;
    std::unique_ptr<Player> rank_player_;
    /// Apart from the player's, so that analysis cannot strengthen a weak level.
    std::unique_ptr<search::Search> analysis_;
    Clock clock_;
    int network_timings_ = 0;
    double seconds_per_point_ = std::numeric_limits<double>::infinity();
    /// The board right after the bot's last move.
    std::optional<std::uint64_t> board_to_ponder_;
};

} // namespace kosumi::play
