#include "kosumi/terminal/terminal_problem.hpp"

#include "board_view.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "move_input.hpp"

namespace kosumi::terminal {
namespace {

constexpr std::string_view problem_help =
    "Type a point such as D4, or hint, undo (to start again) or quit.";

/// None if the person wants to start again.
std::optional<practice::Problem::Reply> next_reply(practice::Problem& problem, Prompt& prompt,
                                                   const BoardView& view) {
    const Color color = problem.game().to_move();
    while (true) {
        const std::string answer = prompt.ask(view.prompt_for(color));
        if (answer == "undo" || answer == "u") return std::nullopt;
        if (answer == "hint" || answer == "h") {
            print_line("{}", problem.hint());
        } else if (const auto move = read_move(answer, problem.game().size(), problem_help)) {
            try {
                return problem.play(*move);
            } catch (const InputError& error) {
                print_line("{}", error.what());
            }
        }
    }
}

} // namespace

void pose(practice::Problem& problem, Prompt& prompt) {
    const BoardView view{supports_color(standard_output)};
    const auto show = [&](const std::string& text) {
        print_text("\n" + view.sketch({problem.game()}));
        print_wrapped(text);
    };
    std::optional<practice::Problem::Reply> reply;
    do {
        problem.start_again();
        show(fmt::format("{}\n{}", problem.task(), problem_help));
        do {
            reply = next_reply(problem, prompt, view);
            if (reply) show(reply->text);
        } while (reply && !reply->has_succeeded.has_value());
    } while (!reply || (reply->has_succeeded == false && prompt.confirm("Try again?", true)));
}

} // namespace kosumi::terminal
