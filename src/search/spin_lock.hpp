#pragma once

#include <atomic>
#include <thread>

namespace kosumi::search {

/// One byte where a mutex has forty. It is held for about a microsecond at most.
class SpinLock {
public:
    void lock() {
        while (is_held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
    }
    void unlock() { is_held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> is_held_ = false;
};

} // namespace kosumi::search
