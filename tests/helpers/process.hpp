#pragma once

#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/platform.hpp"

#include <string>
#include <vector>

namespace kosumi::test {

enum class Network { pinned, unnamed };

/// One of the built programs, on pipes.
class Process {
public:
    /// `arguments[0]` is "kosumi" or "kosumi-stats". Standard error is dropped unless it is merged.
    /// Kosumi plays with the pinned network, unless the arguments name another.
    explicit Process(std::vector<std::string> arguments, bool merges_errors = false,
                     Network network = Network::pinned);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void send(std::string_view text) const;
    /// Requires that there is one.
    std::string read_line();
    /// Up to the empty line, which is left out.
    std::string read_reply();
    /// Requires success, and returns the text after "= ".
    std::string ask(const std::string& command);
    std::string read_rest();

    void close_input();
    void close_output();
    std::intptr_t id() const { return process_.id; }
    /// The exit status, or minus the signal's number.
    int wait();

private:
    platform::StartedProcess process_;
    LineReader lines_{-1};
};

struct Finished {
    int status = 0;
    /// Standard output and standard error.
    std::string text;
};

Finished run_to_end(std::vector<std::string> arguments, std::string_view input = "",
                    Network network = Network::pinned);

} // namespace kosumi::test
