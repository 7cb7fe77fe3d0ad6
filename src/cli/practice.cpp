// `kosumi practice`: the player's own mistakes as problems.
#include "practice.hpp"

#include "board_view.hpp"
#include "companion/notebook.hpp"
#include "game_choice.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "move_input.hpp"
#include "remembered_network.hpp"
#include "review_view.hpp"
#include "subcommands.hpp"
#include "who_plays.hpp"

#include <utility>

namespace kosumi::cli {
namespace {

constexpr std::size_t problems_per_sitting = 10;
constexpr std::size_t games_reviewed_per_sitting = 3;
constexpr std::string_view exercise_help =
    "Type a point such as D4, or hint, show (the answer), skip or quit.";

struct PracticeChoices {
    std::optional<int> game;
};

class Sitting {
public:
    Sitting(const companion::Settings& settings, play::Networks& networks, Prompt& prompt)
        : notebook_{settings.data_folder, settings.player}, networks_{networks}, prompt_{prompt} {}

    void run() {
        int number = 0;
        for (companion::Exercise& exercise : notebook_.due_exercises(unix_milliseconds())) {
            if (number == problems_per_sitting) break;
            companion::Examiner examiner{exercise, networks_.strongest(exercise.position.size())};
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
    void set(companion::Exercise& exercise, companion::Examiner& examiner) {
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
            const std::optional<companion::Feedback> feedback =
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

    static std::optional<companion::Feedback> judge(const std::string& answer, const Game& position,
                                                    companion::Examiner& examiner) {
        const std::optional<Move> move = read_move(answer, position.size(), exercise_help);
        try {
            if (move) return examiner.judge(*move);
        } catch (const InputError& error) {
            print_line("{}", error.what());
        }
        return std::nullopt;
    }

    void note_result(companion::Exercise& exercise, bool was_solved) {
        ++tried_;
        solved_ += was_solved ? 1 : 0;
        exercise.schedule(was_solved, unix_milliseconds());
        notebook_.save(exercise);
    }

    companion::Notebook notebook_;
    play::Networks& networks_;
    Prompt& prompt_;
    BoardView view_{supports_color(standard_output)};
    int tried_ = 0;
    int solved_ = 0;
    bool was_skipped_ = false;
};

void learn_from(const companion::ReviewedGame& subject, Color color,
                const companion::Settings& settings, play::Networks& networks) {
    print_warnings(subject.record);
    print_line("Looking for mistakes in {}...", subject.source.short_name());
    const companion::Review review =
        review_with_progress(subject, networks.strongest(subject.game.size()),
                             companion::review_request(settings, {color}));
    companion::Notebook{settings.data_folder, settings.player}.add_review(subject, review, color);
}

void learn_from_files(const Options& options, const companion::Settings& settings,
                      play::Networks& networks) {
    bool has_learnt = false;
    const auto learn = [&](const companion::ReviewedGame& subject, bool is_only) {
        const std::optional<Color> color = options.play.color
                                               ? options.play.color
                                               : companion::own_color(subject, settings.player);
        if (color) {
            learn_from(subject, *color, settings, networks);
            has_learnt = true;
            return;
        }
        const std::string problem = fmt::format("{}: {}", subject.source.short_name(),
                                                unknown_side_text(subject, settings.player));
        if (is_only) throw InputError{"{}; say which side you played, with --color", problem};
        report_skipped(problem);
    };
    for_each_game({options.words.begin(), options.words.end()},
                  own_options<PracticeChoices>(options).game, settings, learn);
    if (!has_learnt)
        throw InputError{"no game is left; --player NAME or --color says which side you played"};
}

/// A game that cannot be loaded must not keep the player from the others.
void learn_from_saved_games(const companion::Settings& settings, play::Networks& networks) {
    const companion::Notebook notebook{settings.data_folder, settings.player};
    std::size_t reviewed = 0;
    for (const std::filesystem::path& path : notebook.unreviewed_games()) {
        if (reviewed == games_reviewed_per_sitting ||
            notebook.due_exercises(unix_milliseconds()).size() >= problems_per_sitting) {
            return;
        }
        std::optional<companion::ReviewedGame> subject;
        try {
            subject = companion::load_for_review(companion::GameSource::open(path, 1, settings),
                                                 settings);
        } catch (const InputError& error) {
            report_skipped(error.what());
            continue;
        }
        const std::optional<Color> color = companion::own_color(*subject, settings.player);
        if (!color) continue;
        learn_from(*subject, *color, settings, networks);
        ++reviewed;
    }
}

int run_practice(const Options& options) {
    if (options.words.empty() && own_options<PracticeChoices>(options).game)
        throw InputError{"--game needs a file to choose from"};
    engine::Settings settings = options.settings;
    play::Networks networks{settings, warn};
    Prompt prompt;
    try {
        ask_who_plays(settings, prompt);
        if (options.words.empty()) {
            learn_from_saved_games(settings, networks);
        } else {
            learn_from_files(options, settings, networks);
        }
        practise(settings, networks, prompt);
    } catch (const Quit&) {
        // Every answer is on disk already.
    }
    return 0;
}

} // namespace

void practise(const companion::Settings& settings, play::Networks& networks, Prompt& prompt) {
    Sitting{settings, networks, prompt}.run();
}

Subcommand practice_subcommand() {
    static constexpr std::array rows{
        Option<Options>{"color", "COLOR", "your side in the games that you name", set_color},
        game_option<PracticeChoices>("only this game of a file that holds several"),
    };
    return {.name = "practice",
            .usage = "[GAME...]",
            .summary = "your own past mistakes as problems",
            .run = run_practice,
            .options = rows,
            .take_words = [](Options&) {},
            .recalls_network = true};
}

} // namespace kosumi::cli
