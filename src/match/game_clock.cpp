#include "kosumi/match/game_clock.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::match {

GameClock::GameClock(std::string_view text) : text_{text} {
    const auto whole = [&](std::string_view part, int lowest) {
        const std::optional<std::int64_t> number = parse_integer(part);
        if (number && *number >= lowest && *number <= 1'000'000) return static_cast<int>(*number);
        throw InputError{"clock must be whole seconds such as 60, 60+5i (Fischer), 60+30/10 "
                         "(Canadian) or 60+30x5 (Japanese), not {}",
                         excerpt(text)};
    };
    const std::size_t plus = text.find('+');
    const bool has_periods = plus != std::string_view::npos && !text.ends_with('i');
    main_time_ = whole(text.substr(0, plus), has_periods ? 0 : 1);
    if (has_periods) {
        const std::string_view overtime = text.substr(plus + 1);
        const std::size_t mark = std::min(overtime.find_first_of("/x"), overtime.size());
        period_ = whole(overtime.substr(0, mark), 1);
        count_ = whole(overtime.substr(std::min(mark + 1, overtime.size())), 1);
        is_japanese_ = overtime[mark] == 'x';
    } else if (plus != std::string_view::npos) {
        increment_ = whole(text.substr(plus + 1, text.size() - plus - 2), 1);
    }
    main_left_ = main_time_;
    period_left_ = period_;
    count_left_ = count_;
}

std::string GameClock::setting_command() const {
    if (increment_ > 0)
        return fmt::format("kata-time_settings fischer {} {}", main_time_, increment_);
    if (!is_japanese_) return standard_command();
    return fmt::format("kgs-time_settings byoyomi {} {} {}", main_time_, period_, count_);
}

std::string GameClock::standard_command() const {
    return fmt::format("time_settings {} {} {}", main_time_, period_, is_japanese_ ? 1 : count_);
}

std::string GameClock::time_left() const {
    if (main_left_ > 0 || count_ == 0) return fmt::format("{} 0", static_cast<int>(main_left_));
    return fmt::format("{} {}", static_cast<int>(period_left_), count_left_);
}

double GameClock::longest_move() const {
    return main_left_ + period_left_ * (is_japanese_ ? count_left_ : 1);
}

bool GameClock::charge(double seconds) {
    if (seconds > longest_move()) return false;
    const double overtime = seconds - main_left_;
    main_left_ = std::max(0.0, -overtime) + increment_;
    if (overtime <= 0) return true;
    if (is_japanese_) {
        count_left_ = std::max(1, count_left_ - static_cast<int>(overtime / period_));
    } else if (--count_left_ > 0) {
        period_left_ -= overtime;
    } else {
        period_left_ = period_;
        count_left_ = count_;
    }
    return true;
}

} // namespace kosumi::match
