#include "kosumi/review/page.hpp"

#include "html.hpp"
#include "kosumi/board/handicap.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/explain/move_judge.hpp"
#include "kosumi/review/ranked_games.hpp"
#include "kosumi/review/review_text.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/ranges.h>

#include <utility>

namespace kosumi::embedded {
std::string_view page_script();
} // namespace kosumi::embedded

namespace kosumi::review {
namespace {

/// Row by row from the top left, and -1 for a pass.
int cell_of(Move move, BoardSize size) {
    return move.is_pass()
               ? -1
               : (size.rows() - 1 - move.point().row()) * size.columns() + move.point().column();
}

std::string cells_json(const PointSet& points, BoardSize size) {
    std::vector<int> cells;
    for (const Point point : points) cells.push_back(cell_of(point, size));
    return fmt::format("[{}]", fmt::join(cells, ","));
}

/// [colour, cell, [captured cells]] for each move, so that the script needs no rules of Go.
std::string moves_json(Board board, std::span<const PlayedMove> moves) {
    std::vector<std::string> steps;
    for (const auto& [color, move] : moves) {
        const PointSet before = (board.stones() | PointSet{move.point()}) & board.points();
        board.play(color, move);
        steps.push_back(fmt::format("[{},{},{}]", sign(color), cell_of(move, board.size()),
                                    cells_json(before - board.stones(), board.size())));
    }
    return fmt::format("[{}]", fmt::join(steps, ","));
}

std::string line_json(const Board& board, Color color, std::span<const Move> line) {
    std::vector<PlayedMove> moves;
    for (const Move move : line) moves.push_back({std::exchange(color, opponent(color)), move});
    return moves_json(board, moves);
}

std::string game_json(const ReviewedGame& subject, const Review& review) {
    const Board start = explain::game_after(subject.game, 0).board();
    const BoardSize size = start.size();
    std::vector<double> leads;
    for (const Outlook& outlook : review.outlooks) leads.push_back(outlook.lead);
    return fmt::format(
        R"({{"columns":{},"rows":{},"stars":{},"black":{},"white":{},"skipped":{},"moves":{},"leads":[{:.1f}],"losses":[{:.1f}]}})",
        size.columns(), size.rows(), cells_json(star_points(size), size),
        cells_json(start.stones(Color::black), size), cells_json(start.stones(Color::white), size),
        subject.skipped_moves(), moves_json(start, subject.game.moves()), fmt::join(leads, ","),
        fmt::join(review.points_lost, ","));
}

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
    for (const std::string_view name : {"RE", "DT", "EV", "GC"}) {
        if (const std::string value{trim(subject.record.property(name))}; !value.empty())
            facts.push_back(html_text(value));
    }
    for (const std::string& warning : subject.record.warnings) facts.push_back(html_text(warning));
    return fmt::format("{}", fmt::join(facts, " &middot; "));
}

std::string comments_html(const ReviewedGame& subject) {
    std::string html;
    for (const auto& [moves, comment] : subject.record.comments) {
        html += fmt::format("<blockquote data-number=\"{}\" hidden>{}</blockquote>\n", moves,
                            html_text(trim(comment)));
    }
    return html;
}

std::string mistake_html(const ReviewedGame& subject, const Mistake& mistake) {
    const Board board = explain::game_after(subject.game, mistake.index).board();
    const Color color = mistake.played.color;
    return fmt::format(
        R"(<article class="mistake" id="move-{0}" data-index="{1}" tabindex="-1">
<h3>Move {0}</h3>
<p>{2} {3}</p>
<div class="board"></div>
<div class="buttons">
<button class="played" data-line="{4}">Played: {5}</button>
<button class="better" data-line="{6}">Better: {7}</button>
<button class="back" aria-label="Back">&lsaquo;</button>
<button class="next" aria-label="Forward">&rsaquo;</button>
</div>
<p class="status" aria-live="polite"></p>
</article>
)",
        subject.number_of(mistake), mistake.index, loss_text(mistake),
        fmt::join(effect_sentences(mistake), " "), line_json(board, color, mistake.played_line),
        to_string(mistake.played.move), line_json(board, color, mistake.better_line),
        to_string(mistake.better_line.front()));
}

std::string summary_html(const ReviewedGame& subject, const Review& review, Color color,
                         const play::Settings& settings) {
    std::string rows;
    for (const PhaseLoss& phase : phase_losses(subject, review, color)) {
        rows += fmt::format("<tr><th>{}<td>{}<td>{:.0f}<td>{:.1f}\n", phase.name, phase.moves,
                            phase.points, phase.per_move());
    }
    return fmt::format("<table>\n<thead><tr><th>Points lost by {}<td>moves<td>in all<td>a move\n"
                       "<tbody>{}</table>\n<p>{}</p>\n",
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
<p class="facts">{}</p>
<noscript><p>The boards and the graph need JavaScript.</p></noscript>
<section id="game" data-game='{}' tabindex="-1">
<div>
<div class="board"></div>
<div class="buttons">
<button class="back" aria-label="Back">&lsaquo;</button>
<input type="range" aria-label="Move">
<button class="next" aria-label="Forward">&rsaquo;</button>
</div>
<p class="status" aria-live="polite"></p>
{}</div>
<div>
<div class="graph"></div>
{}</div>
</section>
{}<footer>The figures are Kosumi's estimates. The arrow keys step through the board that you last touched.</footer>
)",
        page_title(subject, true), facts_html(subject), game_json(subject, review),
        comments_html(subject), summaries, mistakes);
    return html_document(page_title(subject, false) + ": a review by Kosumi", body,
                         embedded::page_script());
}

} // namespace kosumi::review
