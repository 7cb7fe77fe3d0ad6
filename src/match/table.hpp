#pragma once

#include "kosumi/match/match.hpp"
#include "seat.hpp"

namespace kosumi::match {

struct PlayedGame {
    Game game;
    /// Such as "B+3.5", "W+R", or "B+T" for a win on time. "?" after a failure.
    std::string result = "?";
    ByColor<double> seconds{};
    std::optional<Fault> fault{};
    /// What each program, the referee too, has written to its standard error.
    std::map<const Entrant*, std::string> errors{};
};

struct Player {
    /// Its number among the plan's sides.
    std::size_t side = 0;
    /// For `set_random_seed`, so that a game does not depend on those that were played before it.
    int seed = 0;
};

/// Where one game after another is played. A program keeps running while it stays at the table.
class Table {
public:
    explicit Table(const Plan& plan);

    /// Plays on from `opening`. Throws an InputError if a program cannot be started.
    PlayedGame play(Game opening, const ByColor<Player>& players);

private:
    void seat_player(const Player& player, const Game& game);

    const Plan& plan_;
    std::vector<Seat> sides_;
    Seat referee_;
};

} // namespace kosumi::match
