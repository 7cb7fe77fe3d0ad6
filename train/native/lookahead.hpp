#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace kosumi::training {

/// Memory that will be needed soon. A batch's tensors fit no cache, so they are fetched bit by bit
/// while the matrix products keep the CPU busy.
class Lookahead {
public:
    static constexpr long line = 16;
    using Ranges = std::array<std::span<const float>, 4>;

    explicit Lookahead(const Ranges& ranges) : ranges_{ranges} {}

    /// Where the next `lines` cache lines start. They may end beyond a range, or be fetched before.
    const float* take(long lines) {
        while (current_ + 1 < ranges_.size() && ranges_[current_].empty()) ++current_;
        std::span<const float>& range = ranges_[current_];
        if (range.empty()) return last_;
        last_ = range.data();
        range = range.subspan(std::min<std::size_t>(range.size(), lines * line));
        return last_;
    }

private:
    Ranges ranges_;
    std::size_t current_ = 0;
    const float* last_ = nullptr;
};

} // namespace kosumi::training
