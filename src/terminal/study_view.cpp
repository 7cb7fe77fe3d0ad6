#include "kosumi/terminal/study_view.hpp"

#include "kosumi/practice/notebook.hpp"
#include "kosumi/review/study_text.hpp"
#include "kosumi/support/console.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"
#include "kosumi/terminal/prompt.hpp"
#include "progress_bar.hpp"

namespace kosumi::terminal {
namespace {

const std::string& pupil_of(const review::Study& study, const companion::Settings& settings) {
    return study.selection.player.empty() ? settings.player : study.selection.player;
}

void print_finding(const review::Study& study, const review::Finding& finding, int number) {
    print_line("\n{}. {}", number, review::weakness_name(finding.kind));
    print_wrapped(review::finding_text(study, finding), "   ");
    print_wrapped(review::advice_on(finding.kind), "   ");
    for (const review::Example& example : finding.examples) {
        // It is not wrapped, so that the file's name can be copied.
        print_line("   - {}",
                   review::example_origin(
                       study, example, study.selection.games[example.game].subject.source.name()));
        print_wrapped(review::example_text(example), "     ");
    }
}

void print_study_table(const review::StudyTable& table) {
    print_line("");
    for (const std::vector<std::string>& row : table.rows) {
        std::string line = &row == table.rows.data() ? fmt::format("{:<38}", row.front() + ':')
                                                     : fmt::format("  {:<36}", row.front());
        for (const std::string& field : std::span{row}.subspan(1))
            line += fmt::format("{:>12}", field);
        print_line("{}", line);
    }
}

} // namespace

void print_warnings(const review::Selection& selection) {
    for (const review::StudiedGame& game : selection.games) {
        for (const std::string& warning : game.subject.record.warnings)
            write_all(standard_error, fmt::format("{}: {}\n", game.subject.source.name(), warning));
    }
}

review::Study study_with_progress(review::Selection selection, review::StudyRequest request) {
    review::Study study = [&] {
        ProgressBar bar;
        request.progress = [&bar](double share) { bar.show(share); };
        return review::study_games(std::move(selection), request);
    }();
    write_all(standard_error,
              fmt::format("Reviewed {}, and remembered {} from before.\n",
                          count_of(study.newly_reviewed, "game"),
                          std::ssize(study.selection.games) - study.newly_reviewed));
    if (!study.storage_failure.empty()) {
        write_all(standard_error, fmt::format("Warning: the reviews are not all remembered. {}\n",
                                              study.storage_failure));
    }
    return study;
}

Keeping keep_or_warn(const review::Study& study, const companion::Settings& settings) {
    if (settings.recording == records::Recording::never) return Keeping::unwanted;
    const practice::Notebook notebook{settings.data_folder, pupil_of(study, settings)};
    Keeping keeping = Keeping::unwanted;
    try {
        // Practice sets the latest problems first, so the first weakness is filed last.
        for (auto finding = study.findings.rbegin(); finding != study.findings.rend(); ++finding) {
            for (const review::Example& example : finding->examples) {
                notebook.add_mistakes(study.selection.games[example.game].subject,
                                      {&example.lesson.mistake, 1});
                keeping = Keeping::kept;
            }
        }
    } catch (const InputError& error) {
        write_all(
            standard_error,
            fmt::format("Warning: the examples are not kept for practice. {}\n", error.what()));
        return Keeping::failed;
    }
    return keeping;
}

void print_study(const review::Study& study, Keeping keeping, const companion::Settings& settings) {
    print_line("{}", review::study_title(study));
    for (const std::string& fact : review::study_facts(study)) print_wrapped(fact);
    int number = 0;
    for (const auto& [heading, remark, findings] : review::study_sections(study)) {
        print_line("\n{}\n{}", heading, std::string(heading.size(), '-'));
        if (!remark.empty()) print_wrapped(remark);
        for (const review::Finding& finding : findings) {
            print_finding(study, finding, ++number);
            if (number > 1) continue;
            const review::Example& first = finding.examples.front();
            print_line("\nThe first of these:");
            print_diagrams(study.selection.games[first.game].subject, first.lesson.mistake);
        }
    }
    for (const review::StudyTable& table : review::study_tables(study)) print_study_table(table);
    print_line("");
    if (keeping != Keeping::kept) return;
    const std::string& pupil = pupil_of(study, settings);
    const bool needs_name =
        settings.is_player_given || !records::is_same_player(pupil, settings.player);
    print_line("kosumi practice{} sets the examples as problems.",
               needs_name ? fmt::format(" --player \"{}\"", printable(pupil)) : "");
}

} // namespace kosumi::terminal
