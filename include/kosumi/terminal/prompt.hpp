#pragma once

#include "kosumi/support/line_reader.hpp"
#include "kosumi/support/system.hpp"

#include <vector>

namespace kosumi::terminal {

/// Thrown when the person types quit, or the input ends.
class Quit : public std::exception {};

class Prompt {
public:
    /// Whether a person is typing. A script's lines must not be taken by questions that it does not
    /// expect.
    static bool is_interactive() {
        return is_terminal(standard_input) && is_terminal(standard_output);
    }

    /// The answer, trimmed.
    std::string ask_verbatim(std::string_view question);
    /// The same in lower case.
    std::string ask(std::string_view question);
    /// Asks until the answer is one of the choices, or the beginning of exactly one.
    std::string choose(std::string_view question, const std::vector<std::string>& choices,
                       const std::string& usual);
    bool confirm(std::string_view question, bool usual);
    /// Waits for Enter, if a person is typing.
    void pause();

private:
    LineReader input_{standard_input};
};

/// Breaks its lines at blanks to fit 80 columns, and ends with a line break.
void print_wrapped(std::string_view text, std::string_view indent = "");

} // namespace kosumi::terminal
