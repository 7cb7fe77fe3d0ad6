#include "terminal_game.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/explain/clock_text.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/explain/score_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "lesson_dialogue.hpp"
#include "move_input.hpp"

#include <utility>

namespace kosumi::terminal {
namespace {

constexpr std::string_view move_help =
    "Type a point such as D4, or pass, undo, hint, score, rules, resign, new or quit.";

constexpr std::string_view command_help =
    "  D4      play there; the columns skip I\n"
    "  pass    when no move gains anything; two passes in a row end the game\n"
    "  undo    take back your last move\n"
    "  hint    suggest a good move\n"
    "  score   show who is ahead, and where\n"
    "  rules   explain Go on one screen\n"
    "  lessons learn the rules on a small board, and come back\n"
    "  board   show the board again, as Enter does\n"
    "  resign  give up this game\n"
    "  new     start another game\n"
    "  quit    leave; you can continue the game later\n";

} // namespace

TerminalGame::TerminalGame(companion::SeatedGame& seated, Prompt& prompt)
    : seated_{seated}, prompt_{prompt}, view_{supports_color(standard_output)} {}

TerminalGame::End TerminalGame::run() {
    print_line("\nBlack {}: {}. White {}: {}. Komi {}, {} rules.", view_.stone(Color::black),
               seats().describe(Color::black), view_.stone(Color::white),
               seats().describe(Color::white), format_number(game().komi()), game().rules().name);
    if (const play::PlayerClock* const clock = seated_.clock_of(Color::black))
        print_line("Clock: {}.", explain::time_control_text(clock->control()));
    if (seats().has_person()) news_.emplace_back(move_help);
    while (!game().is_void() && (!game().is_over() || !agree_on_count())) {
        const Turn turn = seated_.is_persons_turn() ? person_turn() : engine_turn();
        if (turn == Turn::new_game) return End::new_game;
        if (turn == Turn::resigned || seated_.is_out_of_time()) break;
    }
    if (const auto result = seated_.result()) print_line("\n{}", *result);
    return End::finished;
}

TerminalGame::Turn TerminalGame::engine_turn() {
    const Color color = game().to_move();
    if (seated_.needs_thought() && seats().has_person()) print_line("Kosumi is thinking...");
    const play::Decision decision = seated_.play_kosumis_move();
    if (decision.resigns) {
        print_line("\n{} (Kosumi) resigns.", color_name(color));
        return Turn::resigned;
    }
    news_.push_back(
        fmt::format("{} (Kosumi) {}{}.", color_name(color),
                    decision.move.is_pass() ? "passes" : "plays " + to_string(decision.move),
                    decision.reason.empty() ? "" : ": " + decision.reason));
    if (!seats().has_person()) {
        print_line("{}", news_.back());
        news_.clear();
    }
    return Turn::played;
}

void TerminalGame::show_position(Move hint) {
    const explain::Coaching coaching = seated_.coaching();
    print_text("\n" + view_.in_play(game(), coaching, hint));
    for (const std::string& line : news_) print_wrapped(line);
    news_.clear();
    if (const play::PlayerClock* const black = seated_.clock_of(Color::black)) {
        print_line("Time: Black {}, White {}.", explain::time_left_text(*black),
                   explain::time_left_text(*seated_.clock_of(Color::white)));
    }
    if (!hint.is_pass()) return;
    for (const std::string& line : coaching.lines()) print_line("{}", line);
}

TerminalGame::Turn TerminalGame::person_turn() {
    show_position();
    was_warned_ = false;
    const Color color = game().to_move();
    while (true) {
        const play::PlayerClock* const clock = seated_.clock_of(color);
        const Stopwatch thinking;
        const std::string answer = prompt_.ask(
            fmt::format("Move {}, {}{}", game().move_count() + 1,
                        clock != nullptr ? explain::time_left_text(*clock) + " left, " : "",
                        view_.prompt_for(color)));
        seated_.think(thinking.seconds());
        if (seated_.is_out_of_time()) {
            print_line("Your time has run out.");
            return Turn::played;
        }
        if (answer == "new") return Turn::new_game;
        if (answer == "resign") {
            seated_.resign();
            return Turn::resigned;
        }
        if (answer_question(answer)) continue;
        if (answer == "undo" || answer == "u" ? take_back() : try_move(answer)) return Turn::played;
    }
}

bool TerminalGame::answer_question(const std::string& answer) {
    if (answer == "hint" || answer == "h") {
        const explain::Hint hint = seated_.hint();
        news_.push_back(hint.text);
        show_position(hint.move);
    } else if (answer == "score" || answer == "s") {
        const explain::ScoreEstimate estimate = seated_.estimate();
        print_line("\n{}{}", view_.owned(game(), estimate.territory, estimate.dead), estimate.text);
    } else if (answer == "rules") {
        print_line("{}Press Enter to see the board again.", explain::rules_text(game()));
    } else if (answer == "lessons" || answer == "lesson") {
        choose_lessons(game().rules(), prompt_);
        news_.emplace_back("Back to your game.");
        show_position();
    } else if (answer == "help" || answer == "?") {
        print_text(command_help);
    } else if (answer == "board" || answer.empty()) {
        show_position();
    } else {
        return false;
    }
    return true;
}

bool TerminalGame::warn_before_pass() {
    if (std::exchange(was_warned_, true)) return true;
    const std::optional<explain::Hint> warning = seated_.pass_warning(Prompt::is_interactive());
    if (!warning) return true;
    if (!Prompt::is_interactive()) {
        print_wrapped(warning->text);
        return true;
    }
    news_ = {warning->text, "To pass all the same, type pass again."};
    show_position(warning->move);
    return false;
}

bool TerminalGame::try_move(const std::string& answer) {
    const std::optional<Move> move = read_move(answer, game().size(), move_help);
    if (!move || (move->is_pass() && !warn_before_pass())) return false;
    try {
        seated_.play(*move);
        return true;
    } catch (const InputError& error) {
        print_line("{}", error.what());
        return false;
    }
}

bool TerminalGame::take_back() {
    const int moves = seated_.take_back();
    if (moves == 0) {
        print_line("You have no move to take back.");
    } else {
        news_.push_back(fmt::format("Took back {}.", count_of(moves, "move")));
    }
    return moves > 0;
}

void TerminalGame::show_capture(const explain::DeadGroup& group) {
    const explain::Capture capture = seated_.capture_of(group);
    print_text("\n");
    print_wrapped(group.text() + '\n' + capture.introduction);
    for (const explain::LineDiagram& diagram : capture.diagrams) {
        if (&diagram != &capture.diagrams.front()) prompt_.pause();
        print_line("\n{}{}", view_.sketch(diagram), diagram.caption());
    }
    print_line("{}\n", capture.conclusion);
}

bool TerminalGame::agree_on_count() {
    const scoring::Verdict verdict = seated_.verdict();
    print_text(fmt::format("\nBoth sides have passed.\n\n{}\n\n{}",
                           explain::score_sheet(game(), verdict),
                           view_.owned(game(), verdict.count.territory, verdict.status.dead)));
    news_.clear();
    const std::vector<explain::DeadGroup> dead = seated_.dead_groups();
    if (!dead.empty()) print_wrapped(explain::dead_groups_text(dead));
    if (!seats().has_person()) return true;

    // The sums have scrolled off a small screen by now.
    print_line("By this count the result is {}.", result_text(verdict.black_margin));
    const std::string question = fmt::format("Do you agree with this count? (yes, no{}) [yes]: ",
                                             dead.empty() ? "" : ", or a number to see a capture");
    while (true) {
        const std::string answer = prompt_.ask(question);
        if (std::string_view{"yes"}.starts_with(answer)) return true;
        if (std::string_view{"no"}.starts_with(answer)) break;
        const std::int64_t number = answer == "show" ? 1 : parse_integer(answer).value_or(0);
        if (number >= 1 && number <= std::ssize(dead)) {
            show_capture(dead[number - 1]);
        } else {
            print_line("Please type one of the choices, press Enter for yes, or type quit.");
        }
    }
    seated_.dispute_count();
    news_.emplace_back("Play goes on. Capture or save the stones in doubt, then pass again.");
    return false;
}

} // namespace kosumi::terminal
