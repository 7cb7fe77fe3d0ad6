#pragma once

#include "kosumi/board/types.hpp"

#include <optional>
#include <string>

namespace kosumi::terminal {

/// From an answer in lower case. If it is no move, prints why, or else `help`.
std::optional<Move> read_move(const std::string& answer, int size, std::string_view help);

} // namespace kosumi::terminal
