#include "board_view.hpp"
#include "kosumi/play/level_names.hpp"
#include "kosumi/practice/drill_maker.hpp"
#include "kosumi/practice/skills.hpp"
#include "kosumi/records/usual_level.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/terminal/sitting.hpp"
#include "quiz.hpp"

#include <fmt/ranges.h>

namespace kosumi::terminal {
namespace {

/// All but what is to be done with the result. The drill and the view must outlive it.
Question drill_question(int number, const practice::Drill& drill, const BoardView& view) {
    const auto reply = [&](const practice::Drill::Verdict& verdict) {
        std::vector<std::string> diagrams;
        for (const explain::LineDiagram& diagram : verdict.diagrams)
            diagrams.push_back(view.sketch(diagram, drill.marked) + diagram.caption());
        return Question::Reply{fmt::format("{}", fmt::join(diagrams, "\n\n")), verdict.text,
                               verdict.is_right};
    };
    return {.heading =
                fmt::format("Problem {}: {}, about {}.", number, practice::theme_name(drill.theme),
                            play::nearest_rank_name(drill.grade)),
            .position = drill.position,
            .text = view.sketch({drill.position}, drill.marked) + drill.task(),
            .hint = [&] { return drill.hint(); },
            .judge = [&drill, reply](Move move) { return reply(drill.judge(move)); },
            .solution = [&drill, reply] { return reply(drill.solution()); },
            .note_result = {}};
}

} // namespace

void practise_drills(const companion::Settings& settings, const nn::Evaluator& evaluator,
                     Prompt& prompt, std::optional<double> rank) {
    practice::Skills skills{settings.data_folder, settings.player};
    if (!rank && !skills.has_results()) {
        rank = play::rank_of_level(records::usual_level(settings).value_or(""),
                                   practice::drill_board_size);
    }
    if (rank) skills.start_at(*rank);
    const bool is_recorded = settings.recording != records::Recording::never;
    const BoardView view{supports_color(standard_output)};
    print_line(
        "\nHere are new problems for about {}. They follow your results, until you quit.\n{}",
        play::nearest_rank_name(skills.mean_rank()), view.key_to_marks());
    practice::DrillMaker maker{evaluator, settings.seed.value_or(random_seed()), settings.kernel};
    Quiz quiz{prompt};
    bool is_saved = false;
    try {
        for (int number = 1;; ++number) {
            const practice::Drill drill = maker.next(skills.ranks());
            Question question = drill_question(number, drill, view);
            question.note_result = [&](bool was_solved) {
                skills.note(drill.theme, was_solved);
                if (!was_solved) maker.repeat_soon(drill.theme);
                if (is_recorded) skills.save();
                is_saved = is_recorded;
            };
            quiz.ask(question);
        }
    } catch (const Quit&) {
        quiz.print_score();
        if (is_saved) {
            print_line("Your level is now {}. kosumi practice --level auto goes on from there.",
                       play::nearest_rank_name(skills.mean_rank()));
        }
    }
}

} // namespace kosumi::terminal
