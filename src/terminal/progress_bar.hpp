#pragma once

#include "kosumi/support/system.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kosumi::terminal {

/// Only on a terminal, and gone without a trace when the work is done.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_ >= 0) write_all(standard_error, '\r' + std::string(width + 8, ' ') + '\r');
    }

    void show(double share) {
        const auto percent = static_cast<int>(100 * std::min(share, 1.0));
        if (percent == shown_ || !is_terminal(standard_error)) return;
        shown_ = percent;
        const std::string filled(percent * width / 100, '#');
        write_all(standard_error, fmt::format("\r[{:<{}}] {:3}%", filled, width, percent));
    }

private:
    static constexpr int width = 40;
    int shown_ = -1;
};

} // namespace kosumi::terminal
