#pragma once

#include <cstddef>
#include <functional>

namespace kosumi {

/// Calls `job` with each number below `count`, on up to `threads` threads, of which the caller's is
/// one. A job that throws ends its own thread's work, and the exception is passed on once the other
/// threads are done.
void for_each_in_parallel(std::size_t count, int threads,
                          const std::function<void(std::size_t)>& job);

} // namespace kosumi
