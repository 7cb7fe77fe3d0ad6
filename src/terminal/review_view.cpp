#include "kosumi/terminal/review_view.hpp"

#include "board_view.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/practice/notebook.hpp"
#include "kosumi/review/ranked_games.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/terminal/prompt.hpp"
#include "progress_bar.hpp"
#include "score_chart.hpp"

namespace kosumi::terminal {
namespace {

void print_mistake(const review::ReviewedGame& subject, const review::Mistake& mistake) {
    print_line("  Move {}: {}", subject.number_of(mistake), review::loss_text(mistake));
    for (const std::string& sentence : mistake.reason.sentences) print_wrapped(sentence, "  ");
    print_diagrams(subject, mistake);
}

} // namespace

review::Review review_with_progress(const review::ReviewedGame& subject,
                                    const nn::Evaluator& evaluator, review::ReviewRequest request) {
    ProgressBar bar;
    request.progress = [&bar](double share) { bar.show(share); };
    return review::review_game(subject.game, evaluator, request);
}

Keeping keep_or_warn(const review::ReviewedGame& subject, const review::Review& review,
                     std::span<const Color> colors, const companion::Settings& settings) {
    try {
        return practice::keep_review(subject, review, colors, settings) ? Keeping::kept
                                                                        : Keeping::unwanted;
    } catch (const InputError& error) {
        write_all(standard_error,
                  fmt::format("Warning: this review is not kept for practice. {}\n", error.what()));
        return Keeping::failed;
    }
}

void print_review(const review::ReviewedGame& subject, const review::Review& review,
                  std::span<const Color> colors, const companion::Settings& settings,
                  const std::function<void()>& pause) {
    print_text("\n" +
               score_chart(review, subject.skipped_moves() + 1, supports_color(standard_output)));
    for (const Color color : colors) {
        const std::vector<review::Mistake> mistakes = review::mistakes_of(review, color);
        if (!mistakes.empty()) pause();
        print_line("\n{}", review::mistakes_heading(review, color));
        for (const review::Mistake& mistake : mistakes) {
            print_mistake(subject, mistake);
            pause();
        }
        if (const std::string text = review::largest_unmarked_text(subject, review, color);
            !text.empty())
            print_wrapped(text, "");
        print_text(review::phase_table(subject, review, color) +
                   review::rank_line(subject, settings, color));
    }
}

void print_diagrams(const review::ReviewedGame& subject, const review::Mistake& mistake) {
    const auto [played, better] = review::diagrams_of(subject, mistake);
    const BoardView view{supports_color(standard_output)};
    print_line("\n{}{}\n",
               view.side_by_side({played, "Played: " + to_string(mistake.played.move)},
                                 {better, "Better: " + to_string(mistake.better_line.front())}),
               review::diagrams_caption(mistake));
}

void print_warnings(const sgf::Record& record) {
    for (const std::string& warning : record.warnings) write_all(standard_error, warning + '\n');
}

void report_skipped(std::string_view problem) {
    write_all(standard_error, fmt::format("kosumi: skipped {}\n", problem));
}

} // namespace kosumi::terminal
