#include "html.hpp"
#include "kosumi/explain/move_judge.hpp"
#include "kosumi/review/study_text.hpp"
#include "page_card.hpp"
#include "page_data.hpp"

#include <fmt/ranges.h>

namespace kosumi::embedded {
std::string_view study_script();
} // namespace kosumi::embedded

namespace kosumi::review {
namespace {

std::string example_html(const Study& study, const Example& example) {
    const StudiedGame& studied = study.selection.games.at(example.game);
    const Game& game = studied.subject.game;
    const Mistake& mistake = example.lesson.mistake;
    // The page may be sent to others, who need not see the player's folders.
    const std::string origin = example_origin(study, example, studied.subject.source.short_name());
    return fmt::format("<article class=\"mistake\" data-index=\"{}\" data-game='{}'>\n"
                       "<h4>{}</h4>\n<p>{}</p>\n{}</article>\n",
                       mistake.index, record_json(explain::game_after(game, mistake.index + 1)),
                       html_text(origin), html_text(example_text(example)),
                       card_board_html(mistake, game.size()));
}

std::string finding_html(const Study& study, const Finding& finding, int number) {
    std::string examples;
    for (const Example& example : finding.examples) examples += example_html(study, example);
    return fmt::format(
        "<section class=\"finding\">\n<h3>{}. {}</h3>\n<p>{}</p>\n<p class=\"hint\">{}</p>\n"
        "<div class=\"mistakes\">\n{}</div>\n</section>\n",
        number, weakness_name(finding.kind), finding_text(study, finding), advice_on(finding.kind),
        examples);
}

std::string table_html(const StudyTable& table) {
    std::string html = "<table>\n<thead>";
    for (const std::vector<std::string>& row : table.rows) {
        html += fmt::format("<tr><th>{}\n", fmt::join(row, "<td>"));
        if (&row == table.rows.data()) html += "<tbody>";
    }
    return html + "</table>\n";
}

} // namespace

std::string study_page(const Study& study) {
    std::string sections;
    int number = 0;
    for (const auto& [heading, remark, findings] : study_sections(study)) {
        sections += fmt::format("<h2>{}</h2>\n<p>{}</p>\n", heading, remark);
        for (const Finding& finding : findings) sections += finding_html(study, finding, ++number);
    }
    std::string tables;
    for (const StudyTable& table : study_tables(study)) tables += table_html(table);
    const std::string title = html_text(study_title(study));
    return html_document(title + ", reviewed by Kosumi",
                         fmt::format(R"(<main class="study">
<h1>{}</h1>
<p class="facts">{} <a href="#figures">All the figures</a></p>
<noscript><p>The boards need JavaScript.</p></noscript>
{}<h2 id="figures">The figures</h2>
<section class="summaries">
{}</section>
</main>
<footer>The figures are Kosumi's estimates.</footer>
)",
                                     title, fmt::join(study_facts(study), " "), sections, tables),
                         card_script().append(embedded::study_script()));
}

} // namespace kosumi::review
