#pragma once

#include "kosumi/companion/settings.hpp"
#include "kosumi/review/reviewed_game.hpp"

/// Running and showing a review, for `kosumi review` and for the end of a game.
namespace kosumi::terminal {

/// Runs the review, and shows a progress bar if standard error is a terminal.
review::Review review_with_progress(const review::ReviewedGame& subject,
                                    const nn::Evaluator& evaluator, review::ReviewRequest request);

enum class Keeping { kept, unwanted, failed };

/// Files it for practice and the statistics. A failure is reported and not thrown, because the
/// review itself is still worth showing.
Keeping keep_or_warn(const review::ReviewedGame& subject, const review::Review& review,
                     std::span<const Color> colors, const companion::Settings& settings);

/// `pause` is called between screens.
void print_review(const review::ReviewedGame& subject, const review::Review& review,
                  std::span<const Color> colors, const companion::Settings& settings,
                  const std::function<void()>& pause);

/// The played move and the better one, side by side.
void print_diagrams(const review::ReviewedGame& subject, const review::Mistake& mistake);

/// Prints the warnings from reading the record, on standard error.
void print_warnings(const sgf::Record& record);

/// Says on standard error that a game is left out.
void report_skipped(std::string_view problem);

} // namespace kosumi::terminal
