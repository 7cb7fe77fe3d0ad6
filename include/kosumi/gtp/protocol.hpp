#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The framing of the Go Text Protocol. Nothing here knows Go.
namespace kosumi::gtp {

using Args = std::vector<std::string>;

struct Request {
    /// Empty if the command has no number.
    std::string id;
    std::string name;
    Args args;
};

struct Reply {
    bool is_success = true;
    std::string text{};
};

/// None for a line that holds only blanks or a comment.
std::optional<Request> parse_request(std::string_view line);

/// With the closing empty line, and without any other. Control characters become blanks.
std::string format_reply(std::string_view id, const Reply& reply);

} // namespace kosumi::gtp
