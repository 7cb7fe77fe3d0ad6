#include "after_game.hpp"

#include "kosumi/review/review_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "kosumi/terminal/sitting.hpp"

namespace kosumi::terminal {

bool offer_lessons(companion::SeatedGame& seated, const companion::Settings& settings,
                   play::Networks& networks, Prompt& prompt) {
    const std::optional<companion::SeatedGame::Lesson> lesson = seated.lesson();
    if (!lesson) return prompt.confirm("\nAnother game?", true);

    const auto& [subject, color] = *lesson;
    const std::vector colors{color};
    print_line("\nKosumi looks over the game...");
    const review::Review review = review_with_progress(
        subject, networks.strongest(subject.game.size()), review::review_request(settings, colors));
    print_wrapped(review::costliest_move_text(subject, review, color));
    std::vector<std::string> choices{"yes", "no", "review"};
    if (keep_or_warn(subject, review, colors, settings) == Keeping::kept &&
        !review.mistakes.empty()) {
        choices.emplace_back("practice");
        print_line("Type review to see your mistakes on the board, or practice to try them again.");
    } else {
        print_line("Type review to see how the game went.");
    }
    while (true) {
        const std::string answer = prompt.choose("\nAnother game?", choices, "yes");
        if (answer == "review") {
            print_review(subject, review, colors, settings, [&] { prompt.pause(); });
        } else if (answer != "practice") {
            return answer == "yes";
        } else {
            try {
                practise(settings, networks, prompt);
            } catch (const InputError& error) {
                print_line("{}", error.what());
            }
        }
    }
}

} // namespace kosumi::terminal
