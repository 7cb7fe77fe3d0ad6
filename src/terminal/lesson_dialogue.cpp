#include "lesson_dialogue.hpp"

#include "board_view.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/explain/lessons.hpp"
#include "kosumi/explain/rules_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "move_input.hpp"

namespace kosumi::terminal {
namespace {

constexpr std::string_view lesson_help =
    "Type a point such as B2, or hint, skip for the next task, or stop to leave the lessons.";

class Tutor {
public:
    Tutor(const Rules& rules, Prompt& prompt)
        : rules_{rules}, prompt_{prompt}, view_{supports_color(standard_output)} {}

    /// Gives the lesson of that name, or all of them.
    void give(std::string_view name) {
        print_line("\nYou are Black {}, and White is {}.", view_.stone(Color::black),
                   view_.stone(Color::white));
        print_wrapped(lesson_help);
        int number = 0;
        for (const explain::Lesson& lesson : explain::lessons()) {
            ++number;
            if (name != "all" && name != lesson.name) continue;
            for (const explain::Task& task : lesson.tasks) {
                print_line("\nLesson {} of {}: {}", number, explain::lessons().size(),
                           lesson.title);
                if (!set(task)) return;
            }
        }
    }

private:
    void show(const Game& game, Move hint = Move::pass()) const {
        print_text("\n" + view_.in_play(game, {}, hint));
    }

    /// False if the person wants no more lessons.
    bool set(const explain::Task& task) {
        const Game start = task.position();
        show(start);
        print_wrapped(task.question);
        for (int misses = 0;;) {
            const std::string answer = prompt_.ask(view_.prompt_for(Color::black));
            if (answer == "stop") return false;
            if (answer == "skip") return true;
            if (answer == "hint" || answer == "h") {
                show_answer(task);
            } else if (const std::optional<Game> game = after_answer(start, answer)) {
                if (task.is_solved(*game)) return conclude(task, *game);
                print_wrapped(fmt::format("Not yet. {} Try again.", task.advice));
                if (++misses >= 2) show_answer(task);
            }
        }
    }

    static std::optional<Game> after_answer(Game game, const std::string& answer) {
        const std::optional<Move> move = read_move(answer, game.size(), lesson_help);
        if (!move) return std::nullopt;
        try {
            explain::require_legal(game, *move);
        } catch (const InputError& error) {
            print_wrapped(error.what());
        }
        if (game.play(Color::black, *move) != MoveResult::ok) return std::nullopt;
        return game;
    }

    void show_answer(const explain::Task& task) const {
        const Move move = task.answers().front();
        show(task.position(), move);
        print_line("{}Type {}.", move.is_pass() ? "" : "The ! marks the answer. ", to_string(move));
    }

    /// False if the person wants no more lessons.
    bool conclude(const explain::Task& task, const Game& game) {
        if (game.is_over()) {
            ByColor<PointSet> territory = literal_area(game.board());
            for (const Color color : both_colors) territory[color] -= game.board().stones();
            print_text("\n" + view_.owned(game, territory, {}));
            print_wrapped(explain::counting_text(game.board(), rules_));
            print_wrapped(task.conclusion);
        } else {
            show(game);
            print_wrapped(fmt::format("Right. {}", task.conclusion));
        }
        return !Prompt::is_interactive() || prompt_.ask("Press Enter to go on. ") != "stop";
    }

    Rules rules_;
    Prompt& prompt_;
    BoardView view_;
};

} // namespace

void give_lessons(const Rules& rules, Prompt& prompt) {
    Tutor{rules, prompt}.give("all");
}

void choose_lessons(const Rules& rules, Prompt& prompt) {
    std::vector<std::string> names{"all"};
    for (const explain::Lesson& lesson : explain::lessons()) names.emplace_back(lesson.name);
    Tutor{rules, prompt}.give(prompt.choose("Lesson", names, "all"));
}

} // namespace kosumi::terminal
