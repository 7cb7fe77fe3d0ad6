#include "kosumi/terminal/sitting.hpp"

#include "board_view.hpp"
#include "kosumi/practice/notebook.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/terminal/review_view.hpp"
#include "quiz.hpp"

namespace kosumi::terminal {
namespace {

constexpr std::size_t problems_per_sitting = 10;
constexpr std::size_t games_reviewed_per_sitting = 3;

class Sitting {
public:
    Sitting(const companion::Settings& settings, play::Networks& networks, Prompt& prompt,
            std::optional<int> playouts)
        : notebook_{settings.data_folder, settings.player}, networks_{networks}, quiz_{prompt},
          playouts_{playouts} {}

    bool run() {
        int number = 0;
        for (practice::Exercise& exercise : notebook_.due_exercises(unix_milliseconds())) {
            if (number == problems_per_sitting) break;
            practice::Examiner examiner{
                exercise, networks_.strongest(exercise.position.size(), {playouts_}), playouts_};
            if (!examiner.is_clear()) {
                // A search that the user may have cut short is no reason to drop it for good.
                if (playouts_) continue;
                exercise.due.clear();
                notebook_.save(exercise);
                continue;
            }
            quiz_.ask(question(++number, exercise, examiner));
        }
        quiz_.print_score();
        print_line("{}", notebook_.outlook(unix_milliseconds()));
        return number > 0;
    }

private:
    Question question(int number, practice::Exercise& exercise, practice::Examiner& examiner) {
        const auto reply = [this](const practice::Feedback& feedback) {
            return Question::Reply{view_.sketch(feedback.diagram) + feedback.diagram.caption(),
                                   feedback.text, feedback.is_right, feedback.is_close};
        };
        return {.heading = fmt::format("Problem {}{}: {}.", number,
                                       exercise.misses > 0 ? ", which you missed before" : "",
                                       exercise.origin()),
                .position = exercise.position,
                .text = view_.sketch({exercise.position}) + examiner.question(),
                .hint = [&] { return examiner.hint(); },
                .judge = [&examiner, reply](Move move) { return reply(examiner.judge(move)); },
                .solution = [&examiner, reply] { return reply(examiner.solution()); },
                .note_result =
                    [&](bool was_solved) {
                        exercise.schedule(was_solved, unix_milliseconds());
                        notebook_.save(exercise);
                    }};
    }

    practice::Notebook notebook_;
    play::Networks& networks_;
    Quiz quiz_;
    std::optional<int> playouts_;
    BoardView view_{supports_color(standard_output)};
};

} // namespace

void learn_from(const review::ReviewedGame& subject, Color color,
                const companion::Settings& settings, play::Networks& networks,
                std::optional<int> playouts) {
    print_warnings(subject.record);
    print_line("Looking for mistakes in {}...", subject.source.short_name());
    review::ReviewRequest request = review::review_request(settings, {color});
    request.playouts = playouts;
    const review::Review review =
        review_with_progress(subject, networks.strongest(subject.game.size(), {playouts}), request);
    practice::Notebook{settings.data_folder, settings.player}.add_review(subject, review, color);
}

void learn_from_saved_games(const companion::Settings& settings, play::Networks& networks,
                            std::optional<int> playouts) {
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
        learn_from(*subject, *color, settings, networks, playouts);
        ++reviewed;
    }
}

bool practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt,
              std::optional<int> playouts) {
    return Sitting{settings, networks, prompt, playouts}.run();
}

} // namespace kosumi::terminal
