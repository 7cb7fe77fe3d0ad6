#include "kosumi/terminal/sitting.hpp"

#include "board_view.hpp"
#include "kosumi/practice/notebook.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "move_input.hpp"

#include <utility>

namespace kosumi::terminal {
namespace {

constexpr std::size_t problems_per_sitting = 10;
constexpr std::size_t games_reviewed_per_sitting = 3;
constexpr std::string_view exercise_help =
    "Type a point such as D4, or hint, show (the answer), skip or quit.";

class Sitting {
public:
    Sitting(const companion::Settings& settings, play::Networks& networks, Prompt& prompt)
        : notebook_{settings.data_folder, settings.player}, networks_{networks}, prompt_{prompt} {}

    void run() {
        int number = 0;
        for (practice::Exercise& exercise : notebook_.due_exercises(unix_milliseconds())) {
            if (number == problems_per_sitting) break;
            practice::Examiner examiner{exercise, networks_.strongest(exercise.position.size())};
            if (!examiner.is_clear()) {
                exercise.due.clear();
                notebook_.save(exercise);
                continue;
            }
            if (number > 0 && !was_skipped_) prompt_.pause();
            print_line("\nProblem {}{}: {}.", ++number,
                       exercise.misses > 0 ? ", which you missed before" : "", exercise.origin());
            set(exercise, examiner);
        }
        if (tried_ > 0) print_line("\nYou solved {} of {} at the first try.", solved_, tried_);
        print_line("{}", notebook_.outlook(unix_milliseconds()));
    }

private:
    void set(practice::Exercise& exercise, practice::Examiner& examiner) {
        const Game& position = exercise.position;
        const auto show_position = [&] {
            print_line("{}{}\n{}", view_.sketch({position}), examiner.question(), exercise_help);
        };
        show_position();
        for (bool is_first_try = true;;) {
            const std::string answer = prompt_.ask(view_.prompt_for(position.to_move()));
            was_skipped_ = answer == "skip";
            if (was_skipped_) return;
            if (answer.empty() || answer == "board") {
                show_position();
                continue;
            }
            if (answer == "hint" || answer == "h") {
                if (std::exchange(is_first_try, false)) note_result(exercise, false);
                print_wrapped(examiner.hint());
                continue;
            }
            const std::optional<practice::Feedback> feedback =
                answer == "show" ? examiner.solution() : judge(answer, position, examiner);
            if (!feedback) continue;
            if (!feedback->is_close && std::exchange(is_first_try, false))
                note_result(exercise, feedback->is_right && answer != "show");
            print_line("\n{}{}", view_.sketch(feedback->diagram), feedback->diagram.caption());
            print_wrapped(feedback->text);
            if (feedback->is_right) return;
            print_line("Try again from the start, which Enter shows, or type hint or show.");
        }
    }

    static std::optional<practice::Feedback> judge(const std::string& answer, const Game& position,
                                                   practice::Examiner& examiner) {
        const std::optional<Move> move = read_move(answer, position.size(), exercise_help);
        try {
            if (move) return examiner.judge(*move);
        } catch (const InputError& error) {
            print_line("{}", error.what());
        }
        return std::nullopt;
    }

    void note_result(practice::Exercise& exercise, bool was_solved) {
        ++tried_;
        solved_ += was_solved ? 1 : 0;
        exercise.schedule(was_solved, unix_milliseconds());
        notebook_.save(exercise);
    }

    practice::Notebook notebook_;
    play::Networks& networks_;
    Prompt& prompt_;
    BoardView view_{supports_color(standard_output)};
    int tried_ = 0;
    int solved_ = 0;
    bool was_skipped_ = false;
};

} // namespace

void learn_from(const review::ReviewedGame& subject, Color color,
                const companion::Settings& settings, play::Networks& networks) {
    print_warnings(subject.record);
    print_line("Looking for mistakes in {}...", subject.source.short_name());
    const review::Review review =
        review_with_progress(subject, networks.strongest(subject.game.size()),
                             review::review_request(settings, {color}));
    practice::Notebook{settings.data_folder, settings.player}.add_review(subject, review, color);
}

void learn_from_saved_games(const companion::Settings& settings, play::Networks& networks) {
    const practice::Notebook notebook{settings.data_folder, settings.player};
    std::size_t reviewed = 0;
    for (const std::filesystem::path& path : notebook.unreviewed_games()) {
        if (reviewed == games_reviewed_per_sitting ||
            notebook.due_exercises(unix_milliseconds()).size() >= problems_per_sitting) {
            return;
        }
        std::optional<review::ReviewedGame> subject;
        try {
            subject =
                review::load_for_review(records::GameSource::open(path, 1, settings), settings);
        } catch (const InputError& error) {
            report_skipped(error.what());
            continue;
        }
        const std::optional<Color> color = review::own_color(*subject, settings.player);
        if (!color) continue;
        learn_from(*subject, *color, settings, networks);
        ++reviewed;
    }
}

void practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt) {
    Sitting{settings, networks, prompt}.run();
}

} // namespace kosumi::terminal
