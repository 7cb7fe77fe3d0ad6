#pragma once

#include "kosumi/board/board.hpp"

#include <limits>

namespace kosumi::play {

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
    ByColor<Remaining> remaining_;
};

} // namespace kosumi::play
