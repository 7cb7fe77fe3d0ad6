#pragma once

#include "kosumi/review/study.hpp"
#include "kosumi/terminal/review_view.hpp"

/// Running and showing a report on many games.
namespace kosumi::terminal {

/// Prints the warnings from reading the records, each with its game, on standard error.
void print_warnings(const review::Selection& selection);

/// Shows a progress bar if standard error is a terminal, and then says there what was remembered.
review::Study study_with_progress(review::Selection selection, review::StudyRequest request);

/// Files the examples for practice. A failure is reported and not thrown.
Keeping keep_or_warn(const review::Study& study, const companion::Settings& settings);

void print_study(const review::Study& study, Keeping keeping, const companion::Settings& settings);

} // namespace kosumi::terminal
