#pragma once

#include "board_view.hpp"
#include "kosumi/companion/seated_game.hpp"
#include "kosumi/terminal/prompt.hpp"

namespace kosumi::terminal {

/// Shows a game in the terminal, and reads the person's moves.
class TerminalGame {
public:
    enum class End { finished, new_game };

    TerminalGame(companion::SeatedGame& seated, Prompt& prompt);

    End run();

private:
    enum class Turn { played, resigned, new_game };
    const Game& game() const { return seated_.game(); }
    const companion::Seats& seats() const { return seated_.seats(); }

    Turn engine_turn();
    Turn person_turn();
    bool try_move(const std::string& answer);
    /// Whether the pass is to be played.
    bool warn_before_pass();
    bool take_back();
    /// False if the answer is none of hint, score, rules, lessons and help.
    bool answer_question(const std::string& answer);
    /// False if the person wants to play on.
    bool agree_on_count();
    void show_capture(const explain::DeadGroup& group);
    void show_position(Move hint = Move::pass());

    companion::SeatedGame& seated_;
    Prompt& prompt_;
    BoardView view_;
    /// What happened since the board was last shown. It goes below the board, next to the prompt.
    std::vector<std::string> news_;
    /// Whether the person has been told in this turn not to pass.
    bool was_warned_ = false;
};

} // namespace kosumi::terminal
