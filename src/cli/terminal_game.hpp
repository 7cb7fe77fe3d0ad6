#pragma once

#include "board_view.hpp"
#include "kosumi/engine/engine.hpp"
#include "prompt.hpp"
#include "seats.hpp"

namespace kosumi::cli {

/// Plays the engine's current game in the terminal.
class TerminalGame {
public:
    enum class End { finished, new_game };

    TerminalGame(engine::Engine& engine, Seats seats, Prompt& prompt);

    End run();

private:
    enum class Turn { played, resigned, new_game };
    const Game& game() const { return engine_.game(); }

    Turn engine_turn(const std::string& level);
    Turn person_turn();
    bool try_move(const std::string& answer);
    void go_back_to(const Game& earlier);
    bool take_back();
    /// False if the person wants to play on.
    bool agree_on_count();
    void show_position() const;

    engine::Engine& engine_;
    Seats seats_;
    Prompt& prompt_;
    BoardView view_;
    /// What happened since the board was last shown. It goes below the board, where the eye is.
    std::vector<std::string> news_;
    bool is_disputed_ = false;
};

} // namespace kosumi::cli
