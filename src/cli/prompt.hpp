#pragma once

#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/system.hpp"

#include <vector>

namespace kosumi::cli {

/// Thrown when the person types quit, or the input ends.
class Quit : public std::exception {};

class Prompt {
public:
    /// The answer, trimmed and in lower case.
    std::string ask(std::string_view question);
    /// Asks until the answer is one of the choices, or the beginning of exactly one.
    std::string choose(std::string_view question, const std::vector<std::string>& choices,
                       const std::string& usual);
    bool confirm(std::string_view question, bool usual);

private:
    LineReader input_{standard_input};
};

} // namespace kosumi::cli
