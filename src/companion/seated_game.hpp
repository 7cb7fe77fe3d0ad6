#pragma once

#include "companion.hpp"
#include "kosumi/companion/coaching.hpp"
#include "seats.hpp"

namespace kosumi::companion {

/// A game in which Kosumi knows who sits where, as in the terminal. A GUI runs the turns, the
/// take-backs and the count by itself; here they are Kosumi's job.
class SeatedGame {
public:
    /// On an empty board with fixed handicap stones. Throws an InputError if they do not fit.
    static SeatedGame start(Companion& companion, Seats seats, int size, int handicap);
    /// Throws an InputError if the file names a seat that does not exist.
    static SeatedGame resume(Companion& companion, records::SavedGame saved);

    const Game& game() const { return companion_.game(); }
    const Seats& seats() const { return seats_; }
    bool is_persons_turn() const { return seats_.to_move(game()) == person_seat; }

    // On Kosumi's turn.
    /// Whether the move will take long enough to be worth a word.
    bool needs_thought() const;
    /// Throws an InputError if the game has reached the limit of moves.
    play::Decision play_kosumis_move();

    // On the person's turn.
    Coaching coaching() const;
    /// Throws an InputError for an illegal move.
    void play(Move move);
    void resign();
    /// Goes back to the person's previous turn. Returns the moves taken back, 0 if there is none.
    int take_back();

    // After two passes.
    scoring::Verdict verdict() { return companion_.verdict(); }
    /// Takes the passes back, so that the person can show what is wrong with the count.
    void dispute_count();

    /// With the person's record. None before the game has ended.
    std::optional<std::string> result();

private:
    SeatedGame(Companion& companion, Seats seats)
        : companion_{companion}, seats_{std::move(seats)} {}

    play::Level level_of(const std::string& seat) const;
    void go_back_to(const Game& earlier);

    Companion& companion_;
    Seats seats_;
    /// After a dispute Kosumi captures the stones that it calls dead.
    bool cleans_up_ = false;
};

} // namespace kosumi::companion
