#pragma once

#include "kosumi/play/clock.hpp"

#include <string>
#include <string_view>

namespace kosumi::play {

/// One player's time as a referee keeps it. It shares no arithmetic with `Clock`, by which Kosumi
/// plans its moves and whose mistakes it is there to catch.
class PlayerClock {
public:
    /// In whole seconds, as GTP has them: "60" for sudden death, "60+5i" for a Fischer increment,
    /// "60+30/10" for ten stones in each Canadian period, "60+30x5" for five Japanese periods.
    /// "10m" is ten minutes. Throws an InputError.
    explicit PlayerClock(std::string_view text);

    const std::string& text() const { return text_; }
    const TimeControl& control() const { return control_; }

    struct Left {
        double seconds = 0;
        /// 0 in main time, and then the stones or periods that remain.
        int count = 0;
    };
    /// As GTP's time_left has it.
    Left left() const;
    /// For a game that is continued. More time than the clock can hold is cut off.
    void set_left(const Left& left);

    /// The longest that the next move may take.
    double longest_move() const;
    /// Runs the clock during a move. False if the time has run out.
    bool run(double seconds);
    /// Ends the move, which earns the increment or a fresh period.
    void press();

private:
    std::string text_;
    TimeControl control_;
    double main_left_ = 0;
    double period_left_ = 0;
    int count_left_ = 0;
};

} // namespace kosumi::play
