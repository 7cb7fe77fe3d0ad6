#include "kosumi/support/team.hpp"

#include "kosumi/support/system.hpp"

namespace kosumi {

Team::~Team() {
    {
        const std::scoped_lock lock{lock_};
        is_ending_ = true;
    }
    alarm_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void Team::run(int parts, const std::function<void(int)>& work) {
    if (parts == 1) return work(0);
    hire(parts - 1);
    work_ = &work;
    unfinished_ = parts - 1;
    for (int part = 1; part < parts; ++part) parts_.at(part).is_open = true;
    if (sleepers_ > 0) {
        const std::scoped_lock lock{lock_};
        alarm_.notify_all();
    }
    work(0);
    for (int part = 1; part < parts; ++part) take(part);
    while (unfinished_ > 0) std::this_thread::yield();
}

void Team::hire(int helpers) {
    try {
        for (int part = static_cast<int>(helpers_.size()) + 1; part <= helpers; ++part)
            helpers_.emplace_back([this, part] { help(part); });
    } catch (const std::system_error&) {
        // The system allows no more threads. The caller does their parts.
    }
}

void Team::help(int own_part) {
    constexpr double seconds_awake = 0.001;
    const auto is_needed = [&] { return parts_[own_part].is_open || is_ending_; };
    while (!is_ending_) {
        take(own_part);
        for (const Stopwatch idle; !is_needed() && idle.seconds() < seconds_awake;)
            std::this_thread::yield();
        if (is_needed()) continue;
        std::unique_lock lock{lock_};
        ++sleepers_;
        alarm_.wait(lock, is_needed);
        --sleepers_;
    }
}

void Team::take(int part) {
    if (!parts_[part].is_open.exchange(false)) return;
    (*work_)(part);
    --unfinished_;
}

} // namespace kosumi
