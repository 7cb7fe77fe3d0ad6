#pragma once

#include "kosumi/support/line_reader.hpp"

namespace kosumi {

/// Prints the prompt and waits for a line from `input`, which reads the standard input. At a
/// terminal the arrow keys edit the line and bring back earlier ones. None at the end of the input.
std::optional<std::string> ask_line(std::string_view prompt, LineReader& input);

} // namespace kosumi
