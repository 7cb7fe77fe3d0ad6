#include "kosumi/match/table.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <limits>

namespace kosumi::match {
namespace {

/// For all but genmove. A large network can take minutes to load, and a count to be read out.
constexpr double longest_wait_for_a_reply = 600;
/// Programs that never pass are stopped after this many moves for each point, and counted.
constexpr int most_moves_per_point = 4;

std::string play_command(Color color, Move move) {
    return fmt::format("play {} {}", color_letter(color), to_string(move));
}

} // namespace

gtp::Reply Table::Seat::ask(const std::string& command, double seconds) {
    try {
        return program->ask(command, seconds);
    } catch (const ProgramFailure& failure) {
        program.reset();
        throw ProgramFailure{fmt::format("{} {}", excerpt(entrant.name), failure.what())};
    }
}

std::string Table::Seat::order(const std::string& command) {
    const gtp::Reply answer = ask(command, longest_wait_for_a_reply);
    if (answer.is_success) return answer.text;
    throw ProgramFailure{
        fmt::format("{} refused {}: {}", excerpt(entrant.name), command, excerpt(answer.text))};
}

void Table::Seat::set_up(const Game& game) {
    try {
        if (program) ask("protocol_version", longest_wait_for_a_reply);
    } catch (const ProgramFailure&) {
        // It has ended since the last game, and is started again.
    }
    if (!program) program = entrant.start();
    // A program that cannot play on an oblong board might read "boardsize 9 13" as 9x9.
    order((game.size().is_square() ? "boardsize " : "rectangular_boardsize ") +
          short_text(game.size(), ' '));
    for (const std::string& command : entrant.rules_commands) {
        if (ask(command, longest_wait_for_a_reply).is_success) break;
    }
    order("clear_board");
    order("komi " + format_number(game.komi()));
    if (game.setup().handicap >= 2) {
        std::string command = "set_free_handicap";
        for (const Point stone : game.setup().stones[Color::black])
            command += " " + to_string(stone);
        order(command);
    }
    for (const auto& [color, move] : game.moves()) order(play_command(color, move));
}

/// One game, after its opening.
class Table::Play {
public:
    Play(PlayedGame& played, const ByColor<Seat*>& seats, const std::optional<GameClock>& clock)
        : played_{played}, game_{played.game}, seats_{seats} {
        for (const Color color : both_colors) clocks_[color] = clock;
    }

    void finish(Seat& referee) {
        while (!game_.is_over() &&
               game_.move_count() < most_moves_per_point * game_.board().area()) {
            const Color color = game_.to_move();
            const std::optional<std::string> reply = timed_move(color);
            if (!reply || lower_case(*reply) == "resign") {
                played_.result =
                    fmt::format("{}+{}", color_letter(opponent(color)), reply ? 'R' : 'T');
                return;
            }
            const std::optional<Move> move = parse_move(*reply, game_.size());
            if (!move || game_.play(color, *move) != MoveResult::ok) {
                throw ProgramFailure{fmt::format("{} played the illegal move {}",
                                                 excerpt(seats_[color]->entrant.name),
                                                 excerpt(*reply))};
            }
            seats_[opponent(color)]->order(play_command(color, *move));
            if (game_.is_void()) {
                played_.result = no_result;
                return;
            }
        }
        referee.set_up(game_);
        played_.result = referee.order("final_score");
    }

private:
    /// None if the move comes too late.
    std::optional<std::string> timed_move(Color color) {
        Seat& seat = *seats_[color];
        std::optional<GameClock>& clock = clocks_[color];
        if (clock) {
            // A program that does not know this command may still keep its own time.
            seat.ask(fmt::format("time_left {} {}", color_letter(color), clock->time_left()),
                     longest_wait_for_a_reply);
        }
        const double limit = clock ? clock->longest_move() : std::numeric_limits<double>::max();
        const Stopwatch watch;
        gtp::Reply answer{false};
        try {
            answer = seat.ask(fmt::format("genmove {}", color_letter(color)), limit);
        } catch (const ProgramFailure&) {
            if (watch.seconds() < limit) throw;
        }
        const double seconds = watch.seconds();
        played_.seconds[color] += seconds;
        if (clock && !clock->charge(seconds)) return std::nullopt;
        if (answer.is_success) return answer.text;
        throw ProgramFailure{fmt::format("{} refused to move: {}", excerpt(seat.entrant.name),
                                         excerpt(answer.text))};
    }

    PlayedGame& played_;
    Game& game_;
    ByColor<Seat*> seats_;
    ByColor<std::optional<GameClock>> clocks_;
};

Table::Table(const std::array<Entrant, 2>& sides, const Entrant& referee)
    : sides_{Seat{sides[0]}, Seat{sides[1]}}, referee_{referee} {}

PlayedGame Table::play(const Game& opening, std::size_t black_side,
                       const std::optional<GameClock>& clock) {
    try {
        // The referee too, so that a mistake in its command shows before a long game is played.
        referee_.set_up(opening);
        for (Seat& seat : sides_) {
            seat.set_up(opening);
            if (!clock || seat.ask(clock->setting_command(), longest_wait_for_a_reply).is_success)
                continue;
            seat.order(clock->standard_command());
        }
    } catch (const ProgramFailure& failure) {
        throw InputError{"{}", failure.what()};
    }
    ByColor<Seat*> seats;
    seats[Color::black] = &sides_.at(black_side);
    seats[Color::white] = &sides_.at(1 - black_side);
    PlayedGame played{opening};
    try {
        Play{played, seats, clock}.finish(referee_);
    } catch (const ProgramFailure& failure) {
        played.error = failure.what();
    }
    return played;
}

} // namespace kosumi::match
