#pragma once

#include "kosumi/board/board.hpp"

#include <limits>

namespace kosumi::play {

/// What a move takes on average when it has no time, but must still judge the stones and probe.
inline constexpr int evaluations_in_a_hurry = 12;

struct TimeControl {
    enum class Kind { unlimited, absolute, canadian, japanese, fischer };

    Kind kind = Kind::unlimited;
    double main_time = 0;
    double period = 0;
    /// Stones in each Canadian period, or the number of Japanese periods.
    int count = 0;
    /// Fischer time: what each move adds, the most that the clock holds, and the most that one move
    /// may take.
    double increment = 0;
    double most_time = std::numeric_limits<double>::infinity();
    double longest_move = std::numeric_limits<double>::infinity();

    /// What GTP's time_settings means by these numbers.
    static TimeControl from_gtp(double main_time, double period, int stones);
};

/// Both players' time. It runs by itself, and is corrected whenever the controller reports.
class Clock {
public:
    void set(const TimeControl& control);
    /// For a new game.
    void restart();
    /// GTP's time_left: `count` is 0 in main time, else the stones or periods that remain.
    void report(Color color, double seconds, int count);
    void charge(Color color, double seconds);

    /// The seconds that this move may take at most. None if time is unlimited.
    std::optional<double> allowance(Color color, const Board& board) const;
    /// Every move to come needs a few evaluations by the network, however little time is left. So
    /// the longer one takes for each point of the board, the more time is kept back.
    void set_evaluation_time(double seconds_per_point) { seconds_per_point_ = seconds_per_point; }

private:
    struct Remaining {
        bool is_limited = false;
        double seconds = 0;
        /// 0 in main time.
        int count = 0;
    };
    bool has_overtime() const { return control_.count > 0; }
    Remaining fresh_overtime() const { return {true, control_.period, control_.count}; }

    TimeControl control_;
    double seconds_per_point_ = 0;
    ByColor<Remaining> remaining_;
};

} // namespace kosumi::play
