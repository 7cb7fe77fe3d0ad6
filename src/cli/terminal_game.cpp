#include "terminal_game.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/companion/score_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

namespace kosumi::cli {
namespace {

constexpr std::string_view move_help =
    "Type a point such as D4, or pass, undo, resign, new or quit.";
constexpr int noticeable_playouts = 2000;

} // namespace

TerminalGame::TerminalGame(engine::Engine& engine, Seats seats, Prompt& prompt)
    : engine_{engine}, seats_{std::move(seats)}, prompt_{prompt}, view_{supports_color(
                                                                      standard_output)} {}

TerminalGame::End TerminalGame::run() {
    print_line("\nBlack {}: {}. White {}: {}. Komi {}, {} rules.", view_.stone(Color::black),
               seats_.describe(Color::black), view_.stone(Color::white),
               seats_.describe(Color::white), format_number(game().komi()), game().rules().name);
    if (seats_.has_person()) news_.emplace_back(move_help);
    while (!game().is_over() || !agree_on_count()) {
        const std::string& seat = seats_.to_move(game());
        const Turn turn = seat == person_seat ? person_turn() : engine_turn(seat);
        if (turn == Turn::new_game) return End::new_game;
        if (turn == Turn::resigned) break;
    }
    if (const auto result = engine_.scorekeeper().result()) print_line("\n{}", *result);
    return End::finished;
}

TerminalGame::Turn TerminalGame::engine_turn(const std::string& level) {
    const Color color = game().to_move();
    play::MoveRequest request = engine_.request_for(color);
    if (level != request.level.name && records::is_preset(level))
        request.level = play::preset(level);
    // A partner does not resign on the person's behalf.
    if (seats_.has_person(color) || engine_.settings().never_resigns) request.level.resigns = false;
    request.cleans_up = is_disputed_;
    if (game().move_count() == max_game_moves)
        throw InputError{"{}", explain(MoveResult::game_too_long)};

    const bool is_slow =
        request.level.playouts.value_or(noticeable_playouts) >= noticeable_playouts;
    if (is_slow && seats_.has_person()) print_line("Kosumi is thinking...");
    const play::Decision decision = engine_.generate(request);
    if (decision.resigns) {
        print_line("\n{} (Kosumi) resigns.", color_name(color));
        return Turn::resigned;
    }
    news_.push_back(
        fmt::format("{} (Kosumi) {}{}.", color_name(color),
                    decision.move.is_pass() ? "passes" : "plays " + to_string(decision.move),
                    decision.reason.empty() ? "" : ": " + decision.reason));
    if (!seats_.has_person()) {
        print_line("{}", news_.back());
        news_.clear();
    }
    return Turn::played;
}

void TerminalGame::show_position() const {
    const Color color = game().to_move();
    const auto gives_hints = [&](const std::string& seat) {
        if (seat == engine_.settings().level().name) return engine_.settings().level().gives_hints;
        return records::is_preset(seat) && play::preset(seat).gives_hints;
    };
    const std::vector<std::string>& rivals = seats_.names[opponent(color)];
    const companion::Coaching coaching =
        companion::coach(game(), color, std::all_of(rivals.begin(), rivals.end(), gives_hints));
    print_text("\n" + view_.in_play(game(), coaching));
    for (const std::string& line : news_) print_line("{}", line);
    for (const std::string& line : coaching.lines()) print_line("{}", line);
}

TerminalGame::Turn TerminalGame::person_turn() {
    show_position();
    news_.clear();
    const Color color = game().to_move();
    while (true) {
        const std::string answer = prompt_.ask(fmt::format(
            "Move {}, {} {}> ", game().move_count() + 1, color_name(color), view_.stone(color)));
        if (answer == "new") return Turn::new_game;
        if (answer == "resign") {
            engine_.scorekeeper().after_resignation(game(), color);
            return Turn::resigned;
        }
        if (answer == "undo" || answer == "u" ? take_back() : try_move(answer)) return Turn::played;
    }
}

bool TerminalGame::try_move(const std::string& answer) {
    std::string text = answer == "p" ? "pass" : answer;
    std::erase(text, ' ');
    const std::optional<Move> move = parse_move(text, game().size());
    if (!move) {
        if (text.size() >= 2 && parse_integer(text.substr(1))) {
            print_line(
                "That is not on the board: the columns are A to {} (without I), the rows 1 to {}.",
                column_letter(game().size() - 1), game().size());
        } else {
            print_line("{}", move_help);
        }
        return false;
    }
    try {
        engine_.play(game().to_move(), *move);
        return true;
    } catch (const InputError& error) {
        print_line("{}", error.what());
        return false;
    }
}

void TerminalGame::go_back_to(const Game& earlier) {
    engine_.set_game(earlier);
    if (records::Recorder* const recorder = engine_.scorekeeper().recorder())
        recorder->reopen(game());
}

bool TerminalGame::take_back() {
    Game earlier = game();
    do {
        if (!earlier.undo()) {
            print_line("You have no move to take back.");
            return false;
        }
    } while (seats_.to_move(earlier) != person_seat);
    news_.push_back(
        fmt::format("Took back {}.", count_of(game().move_count() - earlier.move_count(), "move")));
    go_back_to(earlier);
    return true;
}

bool TerminalGame::agree_on_count() {
    const scoring::Verdict verdict = engine_.scorer().verdict(game());
    print_line("\nBoth sides have passed.\n\n{}\n{}",
               view_.counted(game(), verdict.status, verdict.count),
               companion::score_sheet(game(), verdict));
    news_.clear();
    if (!seats_.has_person() || prompt_.confirm("Do you agree with this count?", true)) return true;

    // The person must get to show what is wrong, whoever passed last.
    Game resumed = game();
    while (seats_.to_move(resumed) != person_seat || resumed.is_over()) {
        if (!resumed.undo()) break;
    }
    go_back_to(resumed);
    // Under territory rules, capturing dead stones would cost Kosumi points.
    is_disputed_ = game().rules().counting == Counting::area;
    news_.emplace_back("Play goes on. Capture or save the stones in doubt, then pass again.");
    return false;
}

} // namespace kosumi::cli
