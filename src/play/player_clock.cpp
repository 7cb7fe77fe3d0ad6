#include "kosumi/play/player_clock.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <algorithm>

namespace kosumi::play {
namespace {

TimeControl parse_time_control(std::string_view text) {
    const auto whole = [&](std::string_view part, int lowest, int unit = 1) {
        const std::optional<std::int64_t> number = parse_integer(trim(part));
        if (number && *number >= lowest && *number <= 1'000'000 / unit)
            return static_cast<int>(*number) * unit;
        throw InputError{"clock must be whole seconds such as 60, 60+5i (Fischer), 60+30/10 "
                         "(Canadian) or 60+30x5 (Japanese), with 10m for ten minutes, not {}",
                         excerpt(text)};
    };
    const auto seconds = [&](std::string_view part, int lowest) -> double {
        const bool is_minutes = part.ends_with('m');
        if (is_minutes || part.ends_with('s')) part.remove_suffix(1);
        return whole(part, lowest, is_minutes ? 60 : 1);
    };
    using Kind = TimeControl::Kind;
    const std::size_t plus = text.find('+');
    if (plus == std::string_view::npos) return {Kind::absolute, seconds(text, 1)};
    const std::string_view main_time = text.substr(0, plus);
    const std::string_view extra = text.substr(plus + 1);
    if (extra.ends_with('i')) {
        return {.kind = Kind::fischer,
                .main_time = seconds(main_time, 1),
                .increment = seconds(extra.substr(0, extra.size() - 1), 1)};
    }
    const std::size_t mark = std::min(extra.find_first_of("/x"), extra.size());
    const int count = whole(extra.substr(std::min(mark + 1, extra.size())), 1);
    return {extra[mark] == 'x' ? Kind::japanese : Kind::canadian, seconds(main_time, 0),
            seconds(extra.substr(0, mark), 1), count};
}

} // namespace

PlayerClock::PlayerClock(std::string_view text)
    : text_{text}, control_{parse_time_control(text)}, main_left_{control_.main_time},
      period_left_{control_.period}, count_left_{control_.count} {}

PlayerClock::Left PlayerClock::left() const {
    if (main_left_ > 0 || control_.count == 0) return {main_left_, 0};
    return {period_left_, count_left_};
}

void PlayerClock::set_left(const Left& left) {
    const bool is_overtime = left.count > 0 && control_.count > 0;
    const double most = control_.main_time + control_.increment * 10'000;
    main_left_ = is_overtime ? 0 : std::clamp(left.seconds, 0.0, most);
    period_left_ = is_overtime ? std::clamp(left.seconds, 0.0, control_.period) : control_.period;
    count_left_ = is_overtime ? std::min(left.count, control_.count) : control_.count;
}

double PlayerClock::longest_move() const {
    const int spare_periods = control_.kind == TimeControl::Kind::japanese ? count_left_ - 1 : 0;
    return main_left_ + period_left_ + control_.period * spare_periods;
}

bool PlayerClock::run(double seconds) {
    if (seconds > longest_move()) return false;
    period_left_ -= std::max(0.0, seconds - main_left_);
    main_left_ = std::max(0.0, main_left_ - seconds);
    while (control_.kind == TimeControl::Kind::japanese && period_left_ <= 0 && count_left_ > 1) {
        period_left_ += control_.period;
        --count_left_;
    }
    return true;
}

void PlayerClock::press() {
    main_left_ += control_.increment;
    if (control_.kind == TimeControl::Kind::japanese) {
        period_left_ = control_.period;
    } else if (period_left_ < control_.period && --count_left_ == 0) {
        period_left_ = control_.period;
        count_left_ = control_.count;
    }
}

} // namespace kosumi::play
