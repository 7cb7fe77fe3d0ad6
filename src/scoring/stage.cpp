#include "kosumi/scoring/stage.hpp"

#include "kosumi/board/handicap.hpp"

#include <cmath>

namespace kosumi::scoring {
namespace {

// Ownership runs from -1 to 1. A point is in doubt if it is nearer to 0 than this, and each
// question needs less certainty than the one before: playing on is cheap, refusing a count is not.
constexpr float doubt_for_passing = 0.6F;
constexpr float doubt_for_judging = 0.5F;
constexpr float doubt_for_counting = 0.3F;

int count_in_doubt(const PointSet& points, const ByPoint<float>& ownership, float doubt) {
    int count = 0;
    for (const Point point : points) count += std::abs(ownership[point]) < doubt ? 1 : 0;
    return count;
}

/// The network expects a strong opponent, against whom a big handicap leaves White nothing, so it
/// takes the whole board for decided from the first move. A person who takes one still wants a
/// game.
bool is_early_in_lopsided_game(const Game& game, const search::Report& report) {
    const Board& board = game.board();
    if (game.move_count() >= board.area() || 5 * board.stones().size() >= 2 * board.area())
        return false;
    bool owns_something = false;
    for (const Point point : board.points()) owns_something |= report.ownership[point] > 0;
    return !owns_something || (report.color == Color::white && effective_handicap(game) >= 2);
}

} // namespace

bool is_undecided(const search::Report& report, Point point) {
    return std::abs(report.ownership[point]) < doubt_for_passing;
}

bool is_ready_to_judge(const Board& board, const ByPoint<float>& ownership) {
    return count_in_doubt(board.empty_points(), ownership, doubt_for_judging) <= board.area() / 5;
}

bool is_nearly_finished(const Game& game, const search::Report& report) {
    const Board& board = game.board();
    const bool answers_pass = game.has_just_passed(opponent(report.color));
    if (!answers_pass && is_early_in_lopsided_game(game, report)) return false;
    return count_in_doubt(board.points(), report.ownership, doubt_for_passing) <=
           board.area() / (answers_pass ? 3 : 8) + 2;
}

PointSet wide_open_ground(const Board& board, const Status& status, const Count& count) {
    constexpr int room_to_invade = 6;
    const PointSet by_stones = (board.stones() - status.dead).dilated();
    PointSet open;
    for (const Color color : both_colors) {
        count.territory[color].for_each_component([&](const PointSet& region) {
            PointSet unsure;
            for (const Point point : region) {
                if (static_cast<float>(sign(color)) * status.ownership[point] < doubt_for_passing)
                    unsure.insert(point);
            }
            if ((unsure - by_stones).size() >= room_to_invade) open |= unsure;
        });
    }
    return open;
}

bool is_finished(const Game& game, const Status& status, const Count& count) {
    if (game.is_over()) return true;
    const Board& board = game.board();
    const PointSet open_ground = count.neutral - board.stones().dilated();
    const bool have_both_played =
        !board.stones(Color::black).empty() && !board.stones(Color::white).empty();
    return have_both_played && wide_open_ground(board, status, count).empty() &&
           open_ground.size() <= board.area() / 100 &&
           count_in_doubt(board.points() - count.neutral, status.ownership, doubt_for_counting) <=
               board.area() / 4;
}

bool is_clearly_lost(const Game& game, const search::Report& report, Color loser,
                     double extra_points) {
    constexpr double hopeless_win_rate = 0.03;
    constexpr double points_per_handicap_stone = 14;
    const double area = game.board().area();
    const int handicap = loser == Color::white ? effective_handicap(game) : 0;
    if (game.move_count() / area < (handicap > 0 ? 0.5 : 0.25)) return false;

    // The network expects an equal opponent. One who takes a handicap will give points back in
    // whatever part of the board is still open.
    double open_share = 0;
    for (const Point point : game.board().points()) {
        open_share += (1 - std::abs(report.ownership[point])) / area;
    }
    const double recoverable =
        std::max(5.0, area / 25) + handicap * points_per_handicap_stone * open_share + extra_points;
    const bool is_own = report.color == loser;
    return (is_own ? report.win_rate : 1 - report.win_rate) < hopeless_win_rate &&
           (is_own ? report.lead : -report.lead) < -recoverable;
}

} // namespace kosumi::scoring
