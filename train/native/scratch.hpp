#pragma once

#include "kosumi/nn/network.hpp"

#include <array>
#include <utility>

namespace kosumi::training {

/// Room that is kept between calls, since fresh pages cost more than the arithmetic.
template <typename Number> Number* scratch(std::size_t slot, long count) {
    thread_local std::array<nn::AlignedVector<Number>, 4> buffers;
    if (std::cmp_less(buffers.at(slot).size(), count)) buffers[slot].resize(count);
    return buffers[slot].data();
}

} // namespace kosumi::training
