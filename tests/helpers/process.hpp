#pragma once

#include "kosumi/support/child_process.hpp"

#include <string>
#include <vector>

namespace kosumi::test {

enum class Network { pinned, unnamed };

/// One of the built programs, on pipes.
class Process : public ChildProcess {
public:
    /// `arguments[0]` is "kosumi" or "kosumi-stats". Standard error is kept apart unless it is
    /// merged. Kosumi plays with the pinned network, unless the arguments name another.
    explicit Process(std::vector<std::string> arguments, bool merges_errors = false,
                     Network network = Network::pinned);
    ~Process() { kill(); }

    /// Requires that there is one.
    std::string read_line();
    /// Up to the empty line, which is left out.
    std::string read_reply();
    /// Requires success, and returns the text after "= ".
    std::string ask(const std::string& command);
    std::string read_rest();
    /// The exit status, or minus the signal's number.
    int wait() { return ChildProcess::wait().value_or(-1); }
};

struct Finished {
    int status = 0;
    /// Standard output and standard error.
    std::string text;
};

Finished run_to_end(std::vector<std::string> arguments, std::string_view input = "",
                    Network network = Network::pinned);

} // namespace kosumi::test
