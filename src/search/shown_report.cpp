#include "kosumi/search/shown_report.hpp"

#include "kosumi/support/math.hpp"

#include <cmath>

namespace kosumi::search {
namespace {

/// `unit` is the lead that multiplies the odds of winning by e.
double agreeing_win_rate(double win_rate, double lead, double unit) {
    if (lead == 0) return win_rate;
    // The second term lets the bound fade away near an even game, where a fight can well make the
    // side that is behind on average the likelier winner.
    const double log_odds = std::clamp(lead / unit - unit / (4 * lead), -20.0, 20.0);
    const double bound = portable::sigmoid(static_cast<float>(log_odds));
    return lead > 0 ? std::max(win_rate, bound) : std::min(win_rate, bound);
}

} // namespace

Report as_shown(Report report, const Board& board) {
    if (report.is_by_expert) return report;
    // What can still change hands grows like the spread of a sum over the empty points.
    const double unit = 0.6 * std::sqrt(board.empty_points().size() + 1);
    report.win_rate = agreeing_win_rate(report.win_rate, report.lead, unit);
    for (MoveReport& move : report.moves) {
        const double win_rate = agreeing_win_rate(move.win_rate, move.lead, unit);
        move.utility += 2 * (win_rate - move.win_rate);
        move.win_rate = win_rate;
    }
    return report;
}

} // namespace kosumi::search
