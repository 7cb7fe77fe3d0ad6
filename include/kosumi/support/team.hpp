#pragma once

#include <array>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kosumi {

/// Threads that share a quick succession of small jobs, of a few microseconds or more. Helpers stay
/// awake between such jobs, and sleep after a pause. Only one thread at a time may use a team.
class Team {
public:
    static constexpr int most_threads = 32;

    Team() = default;
    Team(const Team&) = delete;
    Team& operator=(const Team&) = delete;
    ~Team();

    /// Calls `work` with each number below `parts`, on as many threads, and waits for them. It must
    /// not throw. The caller does the part of any helper that is late, so a busy machine costs
    /// little.
    void run(int parts, const std::function<void(int)>& work);

private:
    struct alignas(64) Part {
        std::atomic<bool> is_open = false;
    };

    void hire(int helpers);
    void help(int own_part);
    void take(int part);

    std::array<Part, most_threads> parts_;
    const std::function<void(int)>* work_ = nullptr;
    alignas(64) std::atomic<int> unfinished_ = 0;
    alignas(64) std::atomic<int> sleepers_ = 0;
    std::atomic<bool> is_ending_ = false;
    std::mutex lock_;
    std::condition_variable alarm_;
    std::vector<std::thread> helpers_;
};

} // namespace kosumi
