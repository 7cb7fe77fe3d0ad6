#pragma once

#include "kosumi/analysis/link.hpp"
#include "kosumi/support/system.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace kosumi::analysis {

/// Standard input and output. A thread of its own does the writing, because a client may send all
/// its queries before it reads a reply, and with both pipes full each side would wait for ever.
class StreamLink final : public Link {
public:
    /// With `quits_at_once` the end of the input abandons the queries that are open.
    explicit StreamLink(bool quits_at_once) : quits_at_once_{quits_at_once} {}
    StreamLink(const StreamLink&) = delete;
    StreamLink& operator=(const StreamLink&) = delete;
    ~StreamLink() override { finish(); }

    /// Waits until everything is written. False if some of it could not be.
    bool finish();

    std::optional<LineReader::Line> receive() override { return input_.take(); }
    bool has_line() override { return input_.peek() != nullptr; }
    bool is_abandoned() override;
    void send(std::string line, bool is_interim) override;

private:
    void write_until_closed();

    bool quits_at_once_;
    LineReader input_{standard_input};
    std::atomic<bool> has_failed_ = false;
    /// Guards the three below it.
    std::mutex lock_;
    std::string unwritten_;
    bool is_writing_ = false;
    bool is_closing_ = false;
    std::condition_variable changed_;
    std::thread writer_{[this] { write_until_closed(); }};
};

} // namespace kosumi::analysis
