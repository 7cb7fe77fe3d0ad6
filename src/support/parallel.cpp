#include "kosumi/support/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace kosumi {

void for_each_in_parallel(std::size_t count, int threads,
                          const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t number = next++; number < count; number = next++) job(number);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, threads))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers) helper.get();
}

} // namespace kosumi
