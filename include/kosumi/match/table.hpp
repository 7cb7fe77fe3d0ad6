#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/match/game_clock.hpp"
#include "kosumi/match/program.hpp"

#include <optional>

namespace kosumi::match {

struct PlayedGame {
    Game game;
    /// Such as "B+3.5", "W+R", or "B+T" for a win on time. "?" after an error.
    std::string result = "?";
    ByColor<double> seconds{};
    std::optional<std::string> error{};
};

/// Where one game after another is played. Its programs are kept running between the games.
class Table {
public:
    Table(const std::array<Entrant, 2>& sides, const Entrant& referee);

    /// Plays on from `opening`, with `sides[black_side]` as Black. Throws an InputError if a
    /// program cannot be started or refuses the terms; later failures only spoil this game.
    PlayedGame play(const Game& opening, std::size_t black_side,
                    const std::optional<GameClock>& clock);

private:
    struct Seat {
        Entrant entrant;
        std::unique_ptr<Program> program{};

        /// Throws a ProgramFailure that names the entrant, also if the command is refused.
        std::string order(const std::string& command);
        gtp::Reply ask(const std::string& command, double seconds);
        void set_up(const Game& game);
    };
    class Play;

    std::array<Seat, 2> sides_;
    Seat referee_;
};

} // namespace kosumi::match
