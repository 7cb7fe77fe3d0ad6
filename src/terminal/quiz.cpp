#include "quiz.hpp"

#include "board_view.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "move_input.hpp"

#include <utility>

namespace kosumi::terminal {
namespace {

constexpr std::string_view quiz_help =
    "Type a point such as D4, or hint, show (the answer), skip or quit.";

std::optional<Question::Reply> reply_to(const std::string& answer, const Question& question) {
    if (answer == "show") return question.solution();
    const std::optional<Move> move = read_move(answer, question.position.size(), quiz_help);
    try {
        if (move) return question.judge(*move);
    } catch (const InputError& error) {
        print_line("{}", error.what());
    }
    return std::nullopt;
}

} // namespace

void Quiz::ask(const Question& question) {
    if (shows_answer_) prompt_.pause();
    print_line("\n{}\n{}\n{}", question.heading, question.text, quiz_help);
    const BoardView view{supports_color(standard_output)};
    bool is_first_try = true;
    const auto note_result = [&](bool was_solved) {
        if (!std::exchange(is_first_try, false)) return;
        ++tried_;
        solved_ += was_solved ? 1 : 0;
        question.note_result(was_solved);
    };
    while (true) {
        const std::string answer = prompt_.ask(view.prompt_for(question.position.to_move()));
        shows_answer_ = answer != "skip";
        if (!shows_answer_) return;
        if (answer.empty() || answer == "board") {
            print_line("{}\n{}", question.text, quiz_help);
        } else if (answer == "hint" || answer == "h") {
            note_result(false);
            print_wrapped(question.hint());
        } else if (const std::optional<Question::Reply> reply = reply_to(answer, question)) {
            if (!reply->is_close) note_result(reply->is_right && answer != "show");
            print_line("\n{}", reply->diagrams);
            print_wrapped(reply->text);
            if (reply->is_right) return;
            print_line("Try again from the start, which Enter shows, or type hint or show.");
        }
    }
}

void Quiz::print_score() const {
    if (tried_ > 0) print_line("\nYou solved {} of {} at the first try.", solved_, tried_);
}

} // namespace kosumi::terminal
