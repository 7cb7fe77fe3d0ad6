#pragma once

#include "companion/reviewed_game.hpp"

/// Running and showing a review, for `kosumi review` and for the end of a game.
namespace kosumi::cli {

/// With a progress bar on a terminal.
companion::Review review_with_progress(const companion::ReviewedGame& subject,
                                       const search::Evaluator& evaluator,
                                       companion::ReviewRequest request);

enum class Keeping { kept, unwanted, failed };

/// Files it for practice and the statistics. A failure is reported and not thrown, because the
/// review itself is still worth showing.
Keeping keep_or_warn(const companion::ReviewedGame& subject, const companion::Review& review,
                     std::span<const Color> colors, const companion::Settings& settings);

/// `pause` is called between screens.
void print_review(const companion::ReviewedGame& subject, const companion::Review& review,
                  std::span<const Color> colors, const companion::Settings& settings,
                  const std::function<void()>& pause);

/// On standard error.
void print_warnings(const sgf::Record& record);

} // namespace kosumi::cli
