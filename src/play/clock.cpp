#include "kosumi/play/clock.hpp"

#include <cmath>

namespace kosumi::play {
namespace {

/// A search that stops once its move is clear uses less than half of its allowance on average. So a
/// move may take this many even shares of the time, and what easy moves leave goes to hard ones.
constexpr double shares_for_a_hard_move = 3.5;

double quickest_move_on(const Board& board, double seconds_per_point) {
    return 0.002 + std::max(0.00003, evaluations_in_a_hurry * seconds_per_point) * board.area();
}

/// Keeps something back for the GUI, the pipe, a busy machine and the work around a search. That
/// goes by `whole`, the main time or the period, because the last move needs it most.
double spendable(double seconds, double whole, int moves, double quickest_move) {
    const double reserve = std::min(0.3 * std::max(whole, seconds), 0.5) + quickest_move * moves;
    return std::max(0.0, seconds - reserve);
}

double moves_to_come(BoardSize size, int empty_points) {
    const int side = size.mean_side();
    // A counted game ends with up to half of a 9x9 board empty, and a third of a 19x19 board.
    const double points_to_fill = empty_points - (0.15 * side * side + 3.4 * side);
    return 2 + 0.5 * side + std::max(0.0, points_to_fill) / 2;
}

/// The part of the main time left that this move may take. It is never all of it, however long the
/// game becomes.
double share_of_main_time(const Board& board, double generosity = 1) {
    constexpr double largest_share = 0.6;
    // Early on, above all on a large board, many moves are about as good and no search stops early.
    const double importance =
        std::min(1.0, 0.35 + (30.0 + 5 * board.stones().size()) / board.area());
    const double moves = moves_to_come(board.size(), board.empty_points().size());
    return std::min(largest_share, generosity * importance * shares_for_a_hard_move / moves);
}

/// Above 1 while more of the clock is left than of the game. After a run of forced moves on a small
/// board, even shares would leave much of the time unused.
double generosity_with(double seconds, double main_time, const Board& board) {
    if (main_time <= 0) return 1;
    const double game_left = moves_to_come(board.size(), board.empty_points().size()) /
                             moves_to_come(board.size(), board.area());
    const double surplus = std::max(1.0, seconds / main_time / game_left);
    return std::min(2.0, surplus * surplus);
}

/// Of the time left in a period. The later stones of the period keep half an even share each.
double overtime_allowance(double seconds, double period, int stones, double quickest_move) {
    return spendable(seconds, period, stones, quickest_move) *
           std::min(0.5 + 0.5 / stones, 2.0 / stones);
}

/// The increment comes only after the move, so one move never takes all that is on the clock.
double fischer_allowance(const TimeControl& control, double seconds, const Board& board,
                         double quickest_move) {
    const double available = spendable(seconds, control.main_time, 1, quickest_move);
    const double regained = std::min(control.increment, 0.75 * available);
    // With hardly any increment this is sudden death, and the moves to come need their reserve.
    const double savings =
        spendable(seconds - regained, control.main_time,
                  control.increment < 1 ? 10 + board.empty_points().size() / 2 : 1, quickest_move);
    const double allowance = std::min(available, regained + savings * share_of_main_time(board));
    return std::min(allowance, spendable(control.longest_move, 0, 1, quickest_move));
}

} // namespace

TimeControl TimeControl::from_gtp(double main_time, double period, int stones) {
    if (period > 0)
        return stones > 0 ? TimeControl{Kind::canadian, main_time, period, stones} : TimeControl{};
    return main_time > 0 ? TimeControl{Kind::absolute, main_time} : TimeControl{};
}

void Clock::set(const TimeControl& control) {
    control_ = control;
    restart();
}

void Clock::restart() {
    for (const Color color : both_colors) {
        remaining_[color] = {};
        if (control_.kind != TimeControl::Kind::unlimited) report(color, control_.main_time, 0);
    }
}

void Clock::report(Color color, double seconds, int count) {
    Remaining& left = remaining_[color];
    // GTP's times are whole seconds, rounded either way. Our own count is finer, so it stands as
    // long as it fits the report, and is only nudged when lag has made it drift.
    if (left.is_limited && left.count == count && seconds >= 0 && seconds == std::floor(seconds)) {
        const double surplus = left.seconds - seconds;
        if (surplus >= 1 && surplus < 1.5) left.seconds = seconds + 0.9;
        if (surplus > -1 && surplus < 1.5) return;
    }
    const bool enters_overtime = count == 0 && seconds <= 0 && has_overtime();
    left = enters_overtime ? fresh_overtime() : Remaining{true, seconds, count};
}

void Clock::charge(Color color, double seconds) {
    Remaining& left = remaining_[color];
    if (!left.is_limited) return;
    left.seconds -= seconds;
    if (control_.kind == TimeControl::Kind::fischer) {
        left.seconds = std::min(left.seconds + control_.increment, control_.most_time);
        return;
    }
    if (left.count == 0) {
        if (left.seconds > 0 || !has_overtime()) return;
        const double overdraft = left.seconds;
        left = fresh_overtime();
        left.seconds += overdraft;
    }
    if (control_.kind == TimeControl::Kind::japanese) {
        if (left.seconds < 0) left.count = std::max(1, left.count - 1);
        left.seconds = control_.period;
    } else if (--left.count == 0) {
        left = has_overtime() ? fresh_overtime() : Remaining{};
    }
}

std::optional<double> Clock::allowance(Color color, const Board& board) const {
    const Remaining& left = remaining_[color];
    if (!left.is_limited) return std::nullopt;
    const double quickest_move = quickest_move_on(board, seconds_per_point_);
    if (control_.kind == TimeControl::Kind::fischer)
        return fischer_allowance(control_, left.seconds, board, quickest_move);
    const bool is_japanese = control_.kind == TimeControl::Kind::japanese;
    if (left.count > 0)
        return overtime_allowance(left.seconds, control_.period, is_japanese ? 1 : left.count,
                                  quickest_move);
    if (has_overtime()) {
        // The move that uses up the main time also counts as the first of the period.
        return std::max(0.0, left.seconds) * share_of_main_time(board) +
               overtime_allowance(control_.period, control_.period,
                                  is_japanese ? 1 : control_.count, quickest_move);
    }
    // A long clock may be a server's, where each move loses time on its way.
    const double for_lag = 0.02 * control_.main_time;
    const int most_moves = 10 + board.empty_points().size() / 2;
    return spendable(left.seconds - for_lag, control_.main_time, most_moves, quickest_move) *
           share_of_main_time(board, generosity_with(left.seconds, control_.main_time, board));
}

} // namespace kosumi::play
