#pragma once

#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/platform.hpp"

namespace kosumi {

/// Another program, with pipes to its standard input and output. Its standard error is dropped.
class ChildProcess {
public:
    /// Looks for `words[0]` on the path. Throws an InputError if it cannot be started.
    explicit ChildProcess(const std::vector<std::string>& words);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Closes the input, and kills a program that does not end soon after.
    ~ChildProcess();

    /// False if the program reads no more.
    bool send(std::string_view text) const;
    /// None if the output ends, or `seconds` pass, before a whole line has come.
    std::optional<std::string> read_line(double seconds);
    bool has_ended() const { return lines_.has_ended(); }

private:
    platform::StartedProcess process_;
    LineReader lines_{-1};
};

} // namespace kosumi
