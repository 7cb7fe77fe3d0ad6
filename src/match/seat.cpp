#include "seat.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace kosumi::match {

Fault::Fault(Kind of_kind, const Entrant& by, std::string_view what)
    : std::runtime_error{fmt::format("'{}' {}", printable(by.name), what)}, kind{of_kind},
      culprit{&by} {}

gtp::Reply Seat::ask(const std::string& command, double seconds) {
    try {
        gtp::Reply reply = program_->ask(command, seconds);
        has_answered_ = true;
        return reply;
    } catch (const ProgramTimeout& timeout) {
        leave();
        if (has_answered_) throw Fault{Fault::Kind::hang, entrant_, timeout.what()};
        fail(fmt::format("{}: it does not speak GTP, or needs a longer --timeout", timeout.what()));
    } catch (const ProgramFailure& failure) {
        leave();
        fail(failure.what());
    }
}

std::string Seat::order(const std::string& command) {
    gtp::Reply answer = ask(command);
    if (!answer.is_success) fail(fmt::format("refused {}: {}", command, excerpt(answer.text)));
    return std::move(answer.text);
}

void Seat::fail(std::string_view what) const {
    throw Fault{has_been_set_up_ ? Fault::Kind::failure : Fault::Kind::unfit, entrant_, what};
}

void Seat::tell_move(Color color, Move move) {
    order(fmt::format("play {} {}", color_letter(color), to_string(move)));
}

void Seat::start_unless_running() {
    try {
        if (program_) program_->ask("protocol_version", timeout_);
    } catch (const ProgramFailure&) {
        // It has ended since the last game, which does not spoil this one.
        leave();
    }
    if (!program_) program_ = entrant_.start();
}

void Seat::set_up(const Game& game, const std::function<void()>& send_further_terms) {
    start_unless_running();
    // A program that cannot play on an oblong board might read "boardsize 9 13" as 9x9.
    order((game.size().is_square() ? "boardsize " : "rectangular_boardsize ") +
          short_text(game.size(), ' '));
    for (const std::string& command : entrant_.rules_commands) {
        if (ask(command).is_success) break;
    }
    order("clear_board");
    order("komi " + format_number(game.komi()));
    place_stones(game.setup());
    for (const auto& [color, move] : game.moves()) tell_move(color, move);
    if (send_further_terms) send_further_terms();
    has_been_set_up_ = true;
}

void Seat::place_stones(const Setup& setup) {
    ByColor<PointSet> left = setup.stones;
    if (setup.handicap >= 2) {
        std::string command = "set_free_handicap";
        for (const Point stone : std::exchange(left[Color::black], {}))
            command += " " + to_string(stone);
        order(command);
    }
    // GTP has no command for other positions. The colours take turns, because programs count a run
    // of black stones as a handicap.
    while (left != ByColor<PointSet>{}) {
        for (const Color color : both_colors) {
            if (left[color].empty()) continue;
            const Point stone = *left[color].begin();
            left[color].erase(stone);
            tell_move(color, stone);
        }
    }
}

void Seat::leave() {
    errors_ = take_errors();
    program_.reset();
}

std::string Seat::take_errors() {
    if (program_) errors_ += program_->take_errors();
    return std::exchange(errors_, {});
}

} // namespace kosumi::match
