#include "table.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/system.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <limits>

namespace kosumi::match {
namespace {

/// Programs that never pass are stopped after this many moves for each point, and counted.
constexpr int most_moves_per_point = 4;

std::string win_against(Color loser, char reason) {
    return fmt::format("{}+{}", color_letter(opponent(loser)), reason);
}

/// One game, after its opening.
class Play {
public:
    Play(PlayedGame& played, const ByColor<Seat*>& seats, const Plan& plan)
        : played_{played}, game_{played.game}, seats_{seats},
          // On a clock a long think is the player's own choice, unless the user has set a limit.
          longest_move_{plan.timeout.value_or(plan.clock ? std::numeric_limits<double>::max()
                                                         : usual_timeout)} {
        for (const Color color : both_colors) clocks_[color] = plan.clock;
    }

    void finish(Seat& referee) {
        while (!game_.is_over() &&
               game_.move_count() < most_moves_per_point * game_.board().area()) {
            const Color color = game_.to_move();
            const std::optional<std::string> reply = timed_move(color);
            if (!reply || lower_case(*reply) == "resign") {
                played_.result = win_against(color, reply ? 'R' : 'T');
                return;
            }
            const std::optional<Move> move = parse_move(*reply, game_.size());
            if (!move || game_.play(color, *move) != MoveResult::ok)
                seats_[color]->fail("played the illegal move " + excerpt(*reply));
            seats_[opponent(color)]->tell_move(color, *move);
            if (game_.is_void()) {
                played_.result = no_result;
                return;
            }
        }
        referee.set_up(game_);
        played_.result = first_line(referee.order("final_score"));
    }

private:
    static std::string first_line(const std::string& text) {
        return std::string{trim(text.substr(0, text.find('\n')))};
    }

    /// None if the move comes too late.
    std::optional<std::string> timed_move(Color color) {
        Seat& seat = *seats_[color];
        std::optional<GameClock>& clock = clocks_[color];
        // A program that does not know this command may still keep its own time.
        if (clock)
            seat.ask(fmt::format("time_left {} {}", color_letter(color), clock->time_left()));
        const double limit = clock ? std::min(longest_move_, clock->longest_move()) : longest_move_;
        const Stopwatch watch;
        gtp::Reply answer;
        try {
            answer = seat.ask(fmt::format("genmove {}", color_letter(color)), limit);
        } catch (const Fault&) {
            played_.seconds[color] += watch.seconds();
            throw;
        }
        const double seconds = watch.seconds();
        played_.seconds[color] += seconds;
        if (clock && !clock->charge(seconds)) return std::nullopt;
        if (!answer.is_success) seat.fail("refused to move: " + excerpt(answer.text));
        return first_line(answer.text);
    }

    PlayedGame& played_;
    Game& game_;
    ByColor<Seat*> seats_;
    double longest_move_;
    ByColor<std::optional<GameClock>> clocks_;
};

} // namespace

Table::Table(const Plan& plan)
    : plan_{plan}, referee_{plan.referee, plan.timeout.value_or(usual_timeout)} {
    for (const Entrant& side : plan.sides)
        sides_.emplace_back(side, plan.timeout.value_or(usual_timeout));
}

void Table::seat_player(const Player& player, const Game& game) {
    Seat& seat = sides_[player.side];
    seat.set_up(game, [&] {
        seat.ask(fmt::format("set_random_seed {}", player.seed));
        if (plan_.clock && !seat.ask(plan_.clock->setting_command()).is_success)
            seat.order(plan_.clock->standard_command());
    });
}

PlayedGame Table::play(Game opening, const ByColor<Player>& players) {
    ByColor<Seat*> seats;
    for (const Color color : both_colors) seats[color] = &sides_.at(players[color].side);
    // A program that has no game would only hold memory, or even go on pondering.
    for (Seat& seat : sides_) {
        if (&seat != seats[Color::black] && &seat != seats[Color::white]) seat.leave();
    }
    PlayedGame played{std::move(opening)};
    try {
        // So that a mistake in the referee's command shows before a long game is played.
        if (!referee_.has_been_set_up()) referee_.set_up(played.game);
        for (const Color color : both_colors) seat_player(players[color], played.game);
        Play{played, seats, plan_}.finish(referee_);
    } catch (const Fault& fault) {
        played.fault = fault;
        for (const Color color : both_colors) {
            if (fault.kind == Fault::Kind::hang && fault.culprit == &seats[color]->entrant())
                played.result = win_against(color, 'T');
        }
        if (fault.kind == Fault::Kind::hang && fault.culprit == &plan_.referee)
            played.fault->kind = Fault::Kind::failure;
    }
    for (Seat* const seat : {seats[Color::black], seats[Color::white], &referee_})
        played.errors[&seat->entrant()] = seat->take_errors();
    return played;
}

} // namespace kosumi::match
