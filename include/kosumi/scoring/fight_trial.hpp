#pragma once

#include "kosumi/search/search.hpp"

namespace kosumi::scoring {

/// The big groups whose fate the report leaves open. A small network's worst errors are there.
PointSet doubtful_groups(const Board& board, const search::Report& report);

/// Plays out the fight for the doubtful groups in a few short games. A tree spreads over the whole
/// board and ends a few moves on, while a capturing race or a hunt takes twenty to decide.
class FightTrial {
public:
    /// `report` is `network`'s search of the game. The network must outlive the trial.
    FightTrial(const Game& game, const search::Report& report, const nn::Evaluator& network);
    ~FightTrial();

    /// Goes on until all games are over, the trial has made `playouts` in all, or `should_stop`
    /// says so after a move. Returns false in that last case.
    bool play(std::int64_t playouts, const std::function<bool()>& should_stop = {});
    /// The same games to their ends, side by side. The result does not depend on the threads.
    void play_all(int threads);
    /// Any report on the same position, moved towards what the games have shown so far.
    search::Report applied_to(search::Report report) const;

private:
    /// For the player who is to move at the start.
    struct Outlook {
        double lead = 0;
        ByPoint<float> ownership{};
    };
    class Fight;

    /// Of the games that are over, from the worst to the best.
    std::vector<Outlook> ends() const;
    /// Adds the next few games, if the earlier ones are over and leave a doubt. Returns those that
    /// are not over.
    std::vector<Fight*> open_games();
    Outlook verdict_beside(const search::Report& report) const;

    Game game_;
    search::Report start_;
    const nn::Evaluator& network_;
    PointSet groups_;
    std::vector<std::unique_ptr<Fight>> fights_;
};

/// The report after a whole trial.
search::Report played_out(const Game& game, const search::Report& report,
                          const nn::Evaluator& network, int threads);

} // namespace kosumi::scoring
