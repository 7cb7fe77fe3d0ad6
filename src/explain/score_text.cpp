#include "kosumi/explain/score_text.hpp"

#include "kosumi/board/notation.hpp"
#include "kosumi/support/text.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kosumi::explain {
namespace {

std::string margin_words(double black_margin) {
    if (black_margin == 0) return "a draw";
    const double margin = std::abs(black_margin);
    return fmt::format("{} wins by {} point{}",
                       color_name(black_margin > 0 ? Color::black : Color::white),
                       format_number(margin), margin == 1 ? "" : "s");
}

std::string prisoners_and_moves(const Game& game) {
    return fmt::format("Prisoners: Black has taken {} and White {}, in {}.",
                       game.board().prisoners(Color::black), game.board().prisoners(Color::white),
                       count_of(game.move_count(), "move"));
}

} // namespace

std::string score_sheet(const Game& game, const scoring::Verdict& verdict) {
    const scoring::Sum& black = verdict.count.sums[Color::black];
    const scoring::Sum& white = verdict.count.sums[Color::white];
    const bool is_area = game.rules().counting == Counting::area;
    std::string sheet = fmt::format("{:<10}{:>7}{:>7}\n", "", "Black", "White");
    const auto add_row = [&](std::string_view name, double for_black, double for_white,
                             bool counts = true) {
        sheet += fmt::format("{:<10}{:>7}{:>7}{}\n", name, format_number(for_black),
                             format_number(for_white), counts ? "" : "  (not counted)");
    };
    const auto living = [&](Color color) {
        return (game.board().stones(color) - verdict.status.dead).size();
    };
    const auto taken = [&](Color color) {
        if (!is_area) return verdict.count.sums[color].prisoners;
        return game.board().prisoners(color) +
               (game.board().stones(opponent(color)) & verdict.status.dead).size();
    };
    add_row("Stones", living(Color::black), living(Color::white), is_area);
    add_row("Territory", black.territory, white.territory);
    add_row("Prisoners", taken(Color::black), taken(Color::white), !is_area);
    add_row("Komi", black.komi, white.komi);
    if (white.compensation != 0) add_row("Handicap", black.compensation, white.compensation);
    const std::string terms = fmt::format("by {} rules, after {}", game.rules().name,
                                          count_of(game.move_count(), "move"));
    // Totals in the middle of a game would leave out the open ground, and contradict the estimate.
    if (!verdict.is_finished) {
        return sheet +
               fmt::format("The game is not finished, with {} still open.\nEstimated result: {} {}",
                           count_of(verdict.count.neutral.size(), "point"),
                           result_text(verdict.black_margin), terms);
    }
    add_row("Total", black.total(), white.total());
    return sheet + fmt::format("Margin: {} {}", result_text(verdict.black_margin), terms);
}

std::string count_summary(const Game& game, const scoring::Count& count) {
    return fmt::format("Result: {} ({}).\nBlack has {} and White {}, komi {} included.\n{}",
                       margin_words(count.black_margin()), result_text(count.black_margin()),
                       format_number(count.sums[Color::black].total()),
                       format_number(count.sums[Color::white].total()), format_number(game.komi()),
                       prisoners_and_moves(game));
}

std::string cycle_summary(const Game& game) {
    if (!game.is_void()) return "The position has repeated: no result, unless one side gives way.";
    return fmt::format("Result: no result ({}), since neither side would leave the cycle.\n{}",
                       no_result, prisoners_and_moves(game));
}

std::string resignation_summary(const Game& game, Color loser) {
    return fmt::format("Result: {} wins by resignation ({}+R).\n{}", color_name(opponent(loser)),
                       color_letter(opponent(loser)), prisoners_and_moves(game));
}

std::string timeout_summary(const Game& game, Color loser) {
    return fmt::format("Result: {} wins on time ({}+T).\n{}", color_name(opponent(loser)),
                       color_letter(opponent(loser)), prisoners_and_moves(game));
}

} // namespace kosumi::explain
