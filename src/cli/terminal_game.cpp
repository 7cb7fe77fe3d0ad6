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

} // namespace

TerminalGame::TerminalGame(companion::SeatedGame& seated, Prompt& prompt)
    : seated_{seated}, prompt_{prompt}, view_{supports_color(standard_output)} {}

TerminalGame::End TerminalGame::run() {
    print_line("\nBlack {}: {}. White {}: {}. Komi {}, {} rules.", view_.stone(Color::black),
               seats().describe(Color::black), view_.stone(Color::white),
               seats().describe(Color::white), format_number(game().komi()), game().rules().name);
    if (seats().has_person()) news_.emplace_back(move_help);
    while (!game().is_over() || !agree_on_count()) {
        const Turn turn = seated_.is_persons_turn() ? person_turn() : engine_turn();
        if (turn == Turn::new_game) return End::new_game;
        if (turn == Turn::resigned) break;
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

void TerminalGame::show_position() const {
    const companion::Coaching coaching = seated_.coaching();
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
            seated_.resign();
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

bool TerminalGame::agree_on_count() {
    const scoring::Verdict verdict = seated_.verdict();
    print_line("\nBoth sides have passed.\n\n{}\n{}",
               view_.counted(game(), verdict.status, verdict.count),
               companion::score_sheet(game(), verdict));
    news_.clear();
    if (!seats().has_person() || prompt_.confirm("Do you agree with this count?", true))
        return true;

    seated_.dispute_count();
    news_.emplace_back("Play goes on. Capture or save the stones in doubt, then pass again.");
    return false;
}

} // namespace kosumi::cli
