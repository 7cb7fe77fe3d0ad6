#pragma once

#include <boost/align/aligned_allocator.hpp>

#include <vector>

namespace kosumi {

/// Starts at a cache line.
template <typename T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

} // namespace kosumi
