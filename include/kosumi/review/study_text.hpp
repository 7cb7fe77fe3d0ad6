#pragma once

#include "kosumi/review/study.hpp"

/// A report on many games in words and tables, the same for the terminal and the page.
namespace kosumi::review {

/// "Ann: 30 games".
std::string study_title(const Study& study);
/// Sentences on the boards, the dates, the games that were left out, and the rank.
std::vector<std::string> study_facts(const Study& study);

struct StudySection {
    std::string heading{};
    /// It may be empty.
    std::string remark{};
    std::vector<Finding> findings{};
};
/// The weaknesses, and then whatever else recurs.
std::vector<StudySection> study_sections(const Study& study);

/// Such as "Following the opponent around".
std::string_view weakness_name(Weakness kind);
/// The cost, how often it shows, and the comparison with people of the same rank.
std::string finding_text(const Study& study, const Finding& finding);
std::string_view advice_on(Weakness kind);

/// Such as "Move 35 of club.sgf, game 2, against Bob, 2026-12-26".
std::string example_origin(const Study& study, const Example& example, std::string_view file);
/// What the move cost, what was better, and what went wrong.
std::string example_text(const Example& example);

struct StudyTable {
    /// The first row names the columns, and the first column the rows.
    std::vector<std::vector<std::string>> rows{};
};
/// The loss by kind, by phase and by colour, and the rank over time if the games are enough.
std::vector<StudyTable> study_tables(const Study& study);

/// The same as one HTML page that needs no other file. It has a blank seal.
std::string study_page(const Study& study);

} // namespace kosumi::review
