#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/match/program.hpp"

namespace kosumi::match {

/// What ends a game before its time. The message names the program.
class Fault : public std::runtime_error {
public:
    enum class Kind {
        /// The program loses the game.
        hang,
        /// The game does not count.
        failure,
        /// The program has never got as far as a game, so its command or the terms must be wrong.
        unfit,
    };

    Fault(Kind of_kind, const Entrant& by, std::string_view what);

    Kind kind;
    const Entrant* culprit;
};

/// An entrant's place at a table, where its program runs from one game to the next. Whatever is
/// asked of it may throw a Fault, and an InputError if the program cannot be started.
class Seat {
public:
    Seat(const Entrant& entrant, double timeout) : entrant_{entrant}, timeout_{timeout} {}

    const Entrant& entrant() const { return entrant_; }
    bool has_been_set_up() const { return has_been_set_up_; }

    /// Starts the program unless it is running, and gives it the game so far.
    void set_up(const Game& game, const std::function<void()>& send_further_terms = {});
    void tell_move(Color color, Move move);
    gtp::Reply ask(const std::string& command) { return ask(command, timeout_); }
    gtp::Reply ask(const std::string& command, double seconds);
    /// For a command that the program must not refuse.
    std::string order(const std::string& command);
    [[noreturn]] void fail(std::string_view what) const;

    /// Ends the program, until the next `set_up`.
    void leave();
    /// The standard error since the last call, also of a program that has ended.
    std::string take_errors();

private:
    void start_unless_running();
    void place_stones(const Setup& setup);

    const Entrant& entrant_;
    double timeout_;
    std::unique_ptr<Program> program_;
    std::string errors_;
    bool has_answered_ = false;
    bool has_been_set_up_ = false;
};

} // namespace kosumi::match
