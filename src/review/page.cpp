#include "kosumi/review/page.hpp"

#include "html.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/result_text.hpp"
#include "kosumi/review/ranked_games.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/text.hpp"
#include "page_card.hpp"
#include "page_data.hpp"

#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::embedded {
std::string_view page_graph();
std::string_view page_script();
} // namespace kosumi::embedded

namespace kosumi::review {
namespace {

std::string page_title(const ReviewedGame& subject, bool shows_stones) {
    std::vector<std::string> names;
    for (const Color color : both_colors) {
        const std::string player = player_text(subject, color);
        const std::string name = html_text(player.empty() ? color_name(color) : player);
        names.push_back(shows_stones
                            ? fmt::format(R"(<bdi class="player {0}" title="{0}">{1}</bdi>)",
                                          lower_case(color_name(color)), name)
                            : name);
    }
    return fmt::format("{}",
                       fmt::join(names, shows_stones ? " <small>against</small> " : " against "));
}

std::string facts_html(const ReviewedGame& subject) {
    std::vector<std::string> facts{terms_text(subject)};
    if (const int handicap = subject.game.handicap(); handicap >= 2)
        facts.push_back(count_of(handicap, "handicap stone"));
    for (const std::string_view name : {"DT", "EV", "GC"}) {
        if (const std::string value{trim(subject.record.property(name))}; !value.empty())
            facts.push_back(html_text(value));
    }
    for (const std::string& warning : subject.record.warnings) facts.push_back(html_text(warning));
    return fmt::format("{}", fmt::join(facts, " &middot; "));
}

std::string verdict_html(const Mistake& mistake) {
    return html_text(
        fmt::format("{} {}", loss_text(mistake), fmt::join(mistake.reason.sentences, " ")));
}

/// What Kosumi and the file say about single moves. The script shows each with its move.
std::string notes_html(const ReviewedGame& subject, const Review& review) {
    std::string html;
    for (const Mistake& mistake : review.mistakes) {
        html += fmt::format(
            "<p data-number=\"{0}\" hidden>{1} <a href=\"#mistake-{0}\">Compare the two.</a></p>\n",
            subject.number_of(mistake), verdict_html(mistake));
    }
    for (const UnmarkedDrop& drop : review.unmarked_drops) {
        html += fmt::format("<p data-number=\"{}\" hidden>{}</p>\n",
                            subject.skipped_moves() + drop.index + 1,
                            html_text(unmarked_text(subject, drop)));
    }
    for (const auto& [moves, comment] : subject.record.comments) {
        if (moves < subject.skipped_moves() && moves > 0) continue;
        html += fmt::format("<blockquote data-number=\"{}\" hidden>{}</blockquote>\n", moves,
                            html_text(trim(comment)));
    }
    return html;
}

/// Links to the largest steps in the graph that have no mark, which a finger could not hit there.
std::string unmarked_html(const ReviewedGame& subject, const Review& review) {
    constexpr std::size_t most_links = 5;
    std::vector<UnmarkedDrop> drops = review.unmarked_drops;
    std::ranges::stable_sort(drops, std::greater{}, [&](const UnmarkedDrop& drop) {
        return std::abs(review.outlooks[drop.index + 1].lead - review.outlooks[drop.index].lead);
    });
    drops.resize(std::min(drops.size(), most_links));
    std::ranges::sort(drops, {}, &UnmarkedDrop::index);
    std::string links;
    for (const UnmarkedDrop& drop : drops)
        links += fmt::format(R"( <a href="#move-{0}">{0}</a>)",
                             subject.skipped_moves() + drop.index + 1);
    if (links.empty()) return "";
    return fmt::format("<p class=\"hint unmarked\">Not every drop in the graph has a mark. See why "
                       "at move{}</p>\n",
                       links);
}

std::string mistake_html(const ReviewedGame& subject, const Mistake& mistake) {
    return fmt::format(
        R"(<article class="mistake" id="mistake-{0}" data-index="{1}" tabindex="-1">
<h3><a href="#move-{0}" title="Opens it on the main board">Move {0}</a></h3>
<p>{2}</p>
{3}</article>
)",
        subject.number_of(mistake), mistake.index, verdict_html(mistake),
        card_board_html(mistake, subject.game.size()));
}

std::string summary_html(const ReviewedGame& subject, const Review& review, Color color,
                         const play::Settings& settings) {
    std::string rows;
    for (const PhaseLoss& phase : phase_losses(subject, review, color)) {
        rows += fmt::format("<tr><th>{}<td>{}<td>{:.0f}<td>{:.1f}\n", phase.name, phase.moves,
                            phase.points, phase.per_move());
    }
    return fmt::format(
        "<div><table>\n<thead><tr><th>Points lost by {}<td>moves<td>in all<td>a move\n"
        "<tbody>{}</table>\n<p>{}</p></div>\n",
        color_name(color), rows, trim(rank_line(subject, settings, color)));
}

} // namespace

std::string review_page(const ReviewedGame& subject, const Review& review,
                        std::span<const Color> colors, const play::Settings& settings) {
    std::string summaries;
    std::string mistakes;
    for (const Color color : colors) {
        summaries += summary_html(subject, review, color, settings);
        std::string heading = mistakes_heading(review, color);
        heading.pop_back();
        mistakes += fmt::format("<h2>{}</h2>\n<section class=\"mistakes\">\n", heading);
        for (const Mistake& mistake : mistakes_of(review, color))
            mistakes += mistake_html(subject, mistake);
        mistakes += "</section>\n";
    }
    const std::string body = fmt::format(
        R"(<h1>{}</h1>
<p class="result">{}</p>
<p class="facts">{}</p>
<noscript><p>The boards and the graph need JavaScript.</p></noscript>
<section id="game" data-game='{}' data-territories="{}" tabindex="-1">
<div class="graph"></div>
<div class="board"></div>
<div>
<div class="buttons">
<button class="back" aria-label="Back">&lsaquo;</button>
<input type="range" aria-label="Move" autocomplete="off">
<button class="next" aria-label="Forward">&rsaquo;</button>
</div>
<p class="status" aria-live="polite"></p>
<div class="buttons choices" role="group" aria-label="The choices, and the points that each loses"></div>
<div class="buttons tools">
<button class="undo">Undo</button>
<button class="pass">Pass</button>
<button class="leave">Back to the game</button>
</div>
{}<p class="prisoners"></p>
<div class="buttons layers">
<label><input type="checkbox" name="candidates" checked>Candidates</label>
<label><input type="checkbox" name="territory">Territory</label>
</div>
{}<p class="hint">The ringed stone is the game's move, and the numbers are points lost. Play on the board to try a move of your own.</p>
</div>
</section>
<section class="summaries">
{}</section>
{}<footer>The figures are Kosumi's estimates. The arrow keys step through the board on the screen.</footer>
)",
        page_title(subject, true),
        html_text(explain::result_sentence(subject.record.property("RE"))), facts_html(subject),
        game_json(subject, review), territories_text(review, subject.game.size()),
        notes_html(subject, review), unmarked_html(subject, review), summaries, mistakes);
    return html_document(
        page_title(subject, false) + ": a review by Kosumi", body,
        fmt::format("{}{}{}", card_script(), embedded::page_graph(), embedded::page_script()));
}

} // namespace kosumi::review
