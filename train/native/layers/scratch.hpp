#pragma once

#include "kosumi/support/aligned_vector.hpp"

#include <array>
#include <utility>

namespace kosumi::training {

/// Room that is kept between calls, since fresh pages cost more than the arithmetic.
template <typename Number> Number* scratch(std::size_t slot, long count) {
    thread_local std::array<AlignedVector<Number>, 4> buffers;
    if (std::cmp_less(buffers.at(slot).size(), count)) buffers[slot].resize(count);
    return buffers[slot].data();
}

} // namespace kosumi::training
