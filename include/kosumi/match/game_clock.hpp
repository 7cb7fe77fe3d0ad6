#pragma once

#include <string>
#include <string_view>

namespace kosumi::match {

/// One player's time as a referee keeps it. It shares no code with the engine's own clock, whose
/// mistakes it is there to catch.
class GameClock {
public:
    /// In whole seconds, as GTP has them: "60" for sudden death, "60+5i" for a Fischer increment,
    /// "60+30/10" for ten stones in each Canadian period, "60+30x5" for five Japanese periods.
    /// Throws an InputError.
    explicit GameClock(std::string_view text);

    const std::string& text() const { return text_; }
    /// The GTP command that sets this clock.
    std::string setting_command() const;
    /// For a program that knows only GTP's own clocks. A Japanese period becomes a Canadian one
    /// of one stone, and an increment shows only in `time_left`.
    std::string standard_command() const;
    /// The seconds and the count for GTP's time_left.
    std::string time_left() const;
    /// The longest that the next move may take.
    double longest_move() const;
    /// False if the move has lost on time.
    bool charge(double seconds);

private:
    std::string text_;
    bool is_japanese_ = false;
    int main_time_ = 0;
    int increment_ = 0;
    int period_ = 0;
    /// Stones in each Canadian period, or the number of Japanese periods. 0 if there are none.
    int count_ = 0;

    double main_left_ = 0;
    double period_left_ = 0;
    int count_left_ = 0;
};

} // namespace kosumi::match
