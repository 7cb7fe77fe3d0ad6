#pragma once

#include "kosumi/board/types.hpp"

#include <optional>
#include <string>

namespace kosumi::terminal {

/// Reads a move from an answer in lower case. If it is no move, prints what is wrong with it, or
/// `help` if it is nothing like one.
std::optional<Move> read_move(const std::string& answer, BoardSize size, std::string_view help);

} // namespace kosumi::terminal
