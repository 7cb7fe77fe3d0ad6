#pragma once

#include "kosumi/support/system.hpp"

#include <algorithm>
#include <limits>

namespace kosumi {

/// A moment by which several steps must all be done. By default there is no such moment.
class Deadline {
public:
    Deadline() = default;
    explicit Deadline(double seconds_from_now) : seconds_{seconds_from_now} {}

    double seconds_left() const { return std::max(0.0, seconds_ - watch_.seconds()); }
    bool has_passed() const { return seconds_left() == 0; }

private:
    Stopwatch watch_;
    double seconds_ = std::numeric_limits<double>::infinity();
};

} // namespace kosumi
