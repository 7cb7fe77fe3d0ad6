#include "kosumi/engine/resignation.hpp"

#include "kosumi/board/handicap.hpp"

#include <cmath>

namespace kosumi::engine {
namespace {

constexpr int hopeless_turns = 3;
constexpr double hopeless_win_rate = 0.03;
constexpr double points_per_handicap_stone = 14;

bool is_hopeless(const Game& game, const search::Report& report) {
    const double area = game.board().area();
    const double progress = game.move_count() / area;
    const int handicap = report.color == Color::white ? effective_handicap(game) : 0;
    if (progress < (handicap > 0 ? 0.5 : 0.25)) return false;

    // The network expects an equal opponent. One who takes a handicap will give points back in
    // whatever part of the board is still open.
    double open_share = 0;
    for (const Point point : game.board().points()) {
        open_share += (1 - std::abs(report.ownership[point])) / area;
    }
    const double recoverable =
        std::max(5.0, area / 25) + handicap * points_per_handicap_stone * open_share;
    return report.win_rate < hopeless_win_rate && report.lead < -recoverable;
}

} // namespace

bool ResignationPolicy::should_resign(const Game& game, const search::Report& report) {
    Streak& streak = streaks_[report.color];
    const bool is_next_turn = game.move_count() == streak.last_move_count + 2;
    const int earlier_turns = is_next_turn ? streak.turns : 0;
    streak = {is_hopeless(game, report) ? earlier_turns + 1 : 0, game.move_count()};
    // An opponent who has passed is about to see the count anyway.
    return streak.turns >= hopeless_turns && !game.has_just_passed(opponent(report.color));
}

} // namespace kosumi::engine
