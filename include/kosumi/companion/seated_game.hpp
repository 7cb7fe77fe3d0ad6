#pragma once

#include "kosumi/companion/companion.hpp"
#include "kosumi/companion/seats.hpp"
#include "kosumi/explain/capture_line.hpp"
#include "kosumi/explain/coaching.hpp"
#include "kosumi/play/player_clock.hpp"
#include "kosumi/review/reviewed_game.hpp"

namespace kosumi::companion {

/// A game in which Kosumi knows who sits where, as in the terminal. A GUI runs the turns, the
/// take-backs and the count by itself; here they are Kosumi's job.
class SeatedGame {
public:
    /// On a board that is empty but for any handicap. A handicap of 1 only takes away the komi.
    static SeatedGame start(Companion& companion, Seats seats, Setup setup);
    /// Plays on from a position. The game is saved, but does not count.
    static SeatedGame start_from(Companion& companion, Seats seats, const Game& position);
    /// Throws an InputError if the file names a seat that does not exist, or its clock is damaged.
    static SeatedGame resume(Companion& companion, records::SavedGame saved);

    const Game& game() const { return companion_.game(); }
    const Seats& seats() const { return seats_; }
    bool is_persons_turn() const { return seats_.to_move(game()) == person_seat; }

    /// Gives both sides this clock.
    void set_clock(const play::PlayerClock& clock);
    /// Null in a game without one.
    const play::PlayerClock* clock_of(Color color) const;
    /// Whether a side has lost on time.
    bool is_out_of_time() const { return is_out_of_time_; }

    // On Kosumi's turn.
    /// Whether the move will take long enough to be worth a word.
    bool needs_thought() const;
    /// Throws an InputError if the game has reached the limit of moves.
    play::Decision play_kosumis_move();

    // On the person's turn.
    /// Runs the person's clock, and ends the game if the time is up.
    void think(double seconds) { run_clock(game().to_move(), seconds); }
    explain::Coaching coaching() const;
    explain::Hint hint() { return companion_.hint(game().to_move()); }
    explain::ScoreEstimate estimate() {
        return explain::estimate_score(game(), companion_.scorer());
    }
    /// None if the person may well pass. One who passed last time too hears only of a new danger,
    /// and only if `may_repeat`.
    std::optional<explain::Hint> pass_warning(bool may_repeat);
    /// Throws an InputError for an illegal move.
    void play(Move move);
    void resign();
    /// Goes back to the person's previous turn. Returns the moves taken back, 0 if there is none.
    int take_back();

    // After two passes.
    scoring::Verdict verdict() { return companion_.verdict(); }
    std::vector<explain::DeadGroup> dead_groups();
    explain::Capture capture_of(const explain::DeadGroup& group);
    /// Takes the passes back, so that the person can show what is wrong with the count.
    void dispute_count();

    /// The result and the person's updated win record, as text. None until the game ends.
    std::optional<std::string> result();
    struct Lesson {
        review::ReviewedGame subject;
        Color color;
    };
    /// What to review afterwards. None for a very short game, and for one that does not count.
    std::optional<Lesson> lesson();

private:
    SeatedGame(Companion& companion, Seats seats)
        : companion_{companion}, seats_{std::move(seats)} {
        companion.clock().set({});
    }

    play::Level level_of(const std::string& seat) const;
    /// Whether the side to move faces only levels that give hints unasked.
    bool is_coached() const;
    void go_back_to(const Game& earlier);
    void run_clock(Color color, double seconds);
    void press_clock(Color color);
    void record_clocks();

    Companion& companion_;
    Seats seats_;
    ByColor<std::optional<play::PlayerClock>> clocks_;
    bool is_out_of_time_ = false;
    /// After a dispute Kosumi captures the stones that it calls dead.
    bool cleans_up_ = false;
    Move last_warning_;
    bool counts_ = seats_.to_info().engine_color.has_value();
};

} // namespace kosumi::companion
