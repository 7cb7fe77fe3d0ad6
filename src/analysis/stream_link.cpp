#include "kosumi/analysis/stream_link.hpp"

#include <utility>

namespace kosumi::analysis {

bool StreamLink::finish() {
    {
        const std::scoped_lock lock{lock_};
        is_closing_ = true;
    }
    changed_.notify_all();
    if (writer_.joinable()) writer_.join();
    return !has_failed_;
}

bool StreamLink::is_abandoned() {
    if (has_failed_ || (quits_at_once_ && input_.has_ended())) return true;
    // Windows handles one call at a time on a pipe, so the question would wait behind a write that
    // the client is slow to read. That write fails by itself if the client goes away.
    const std::scoped_lock lock{lock_};
    return !is_writing_ && is_closed(standard_output);
}

void StreamLink::send(std::string line, bool is_interim) {
    constexpr std::size_t most_unwritten = std::size_t{32} << 20;
    constexpr std::size_t most_before_interim = std::size_t{1} << 20;
    std::unique_lock lock{lock_};
    if (is_interim && unwritten_.size() > most_before_interim) return;
    changed_.wait(lock, [&] { return unwritten_.size() < most_unwritten; });
    (unwritten_ += line) += '\n';
    changed_.notify_all();
}

void StreamLink::write_until_closed() {
    while (true) {
        std::unique_lock lock{lock_};
        is_writing_ = false;
        changed_.wait(lock, [&] { return is_closing_ || !unwritten_.empty(); });
        if (unwritten_.empty()) return;
        const std::string text = std::exchange(unwritten_, {});
        is_writing_ = true;
        lock.unlock();
        changed_.notify_all();
        if (!write_all(standard_output, text)) has_failed_ = true;
    }
}

} // namespace kosumi::analysis
