#pragma once

#include "kosumi/support/line_reader.hpp"

namespace kosumi::analysis {

/// The connection to the client.
class Link {
public:
    virtual ~Link() = default;

    /// Waits. None at the end of the input.
    virtual std::optional<LineReader::Line> receive() = 0;
    /// Whether a whole line is waiting.
    virtual bool has_line() = 0;
    /// Whether the work that is left should be dropped.
    virtual bool is_abandoned() = 0;
    /// `line` has no line end. An interim report may be dropped if the client is slow to read.
    virtual void send(std::string line, bool is_interim) = 0;
};

} // namespace kosumi::analysis
