#include "graphics.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/engine/analysis.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace kosumi::gtp {
namespace {

std::string marks(std::string_view kind, const PointSet& points) {
    return points.empty() ? "" : fmt::format("{} {}\n", kind, to_string(points));
}

std::string status_text(const search::Report& report) {
    return fmt::format("TEXT {} wins {:.0f}%, {}, {}", color_name(report.color),
                       100 * report.win_rate,
                       result_text(std::round(sign(report.color) * report.lead * 10) / 10),
                       count_of(report.visits, "playout"));
}

} // namespace

std::string ownership_graphics(const search::Report& report, const Board& board) {
    std::string text = "INFLUENCE";
    for (const Point point : board.points()) {
        text += fmt::format(" {} {:.2f}", to_string(point),
                            static_cast<float>(sign(report.color)) * report.ownership[point]);
    }
    return text + "\n" + status_text(report);
}

std::string best_moves_graphics(const search::Report& report) {
    constexpr std::size_t most_moves = 8;
    std::string text;
    for (std::size_t i = 0; i < std::min(engine::well_visited_moves(report), most_moves); ++i) {
        const search::MoveReport& move = report.moves[i];
        if (move.move.is_pass()) continue;
        text += fmt::format("COLOR {0} {1}\nLABEL {1} {2:.0f}\n", i == 0 ? "#40d0ff" : "#a0e0a0",
                            to_string(move.move), 100 * move.win_rate);
    }
    return text + status_text(report);
}

std::string variation_graphics(Color first, std::span<const Move> line) {
    std::string text = "VAR";
    Color color = first;
    for (const Move move : line) {
        text += fmt::format(" {} {}", color_letter(color), to_string(move));
        color = opponent(color);
    }
    return text;
}

std::string main_line_graphics(const search::Report& report) {
    if (report.moves.empty()) return status_text(report);
    return variation_graphics(report.color, report.moves.front().line) + "\n" + status_text(report);
}

std::string score_graphics(const scoring::Verdict& verdict) {
    const scoring::Count& count = verdict.count;
    std::string text = marks("BLACK", count.territory[Color::black]) +
                       marks("WHITE", count.territory[Color::white]) +
                       marks("MARK", verdict.status.dead) + marks("TRIANGLE", verdict.status.seki);
    if (!verdict.is_finished)
        return text + "TEXT Not finished. Estimate: " + result_text(verdict.black_margin);
    return text + fmt::format("TEXT Black {}, White {}: {}",
                              format_number(count.sums[Color::black].total()),
                              format_number(count.sums[Color::white].total()),
                              result_text(verdict.black_margin));
}

std::string coaching_graphics(const explain::Coaching& coaching) {
    return marks("COLOR #ff3030", coaching.stones_in_atari()) +
           marks("COLOR #30d030", coaching.captures) +
           fmt::format("TEXT {}", fmt::join(coaching.lines(), " "));
}

std::string live_graphics(const search::Report& report) {
    return "gogui-gfx:\n" + best_moves_graphics(report) + "\n";
}

} // namespace kosumi::gtp
