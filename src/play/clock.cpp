#include "kosumi/play/clock.hpp"

namespace kosumi::play {
namespace {

/// Keeps something back for the GUI, the pipe, a busy machine and the work around a search.
double spendable(double seconds, int moves) {
    const double reserve = std::min(1.0, 0.3 * seconds) + 0.01 * moves;
    return std::max(0.0, seconds - reserve) / moves;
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
    const bool enters_overtime = count == 0 && seconds <= 0 && has_overtime();
    remaining_[color] = enters_overtime ? fresh_overtime() : Remaining{true, seconds, count};
}

void Clock::charge(Color color, double seconds) {
    Remaining& left = remaining_[color];
    if (!left.is_limited) return;
    left.seconds -= seconds;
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
    const bool is_japanese = control_.kind == TimeControl::Kind::japanese;
    if (left.count > 0) return spendable(left.seconds, is_japanese ? 1 : left.count);

    // Spending a share of what is left can never use it all, however long the game becomes.
    const int empty = board.empty_points().size();
    const int moves_to_come = 12 + std::max(0, empty - board.area() / 5) * 2 / 5;
    if (!has_overtime()) return spendable(left.seconds, moves_to_come);
    return std::max(0.0, left.seconds) / moves_to_come +
           spendable(control_.period, is_japanese ? 1 : control_.count);
}

} // namespace kosumi::play
