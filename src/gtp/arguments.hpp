#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/board/notation.hpp"
#include "kosumi/gtp/protocol.hpp"

/// These throw an InputError that begins with "syntax error".
namespace kosumi::gtp {

Color color_argument(std::string_view text);
Move move_argument(std::string_view text, BoardSize size);
double number_argument(std::string_view text);
/// Not negative. Anything too large for an int becomes the largest int.
int count_argument(std::string_view text);
/// Pairs such as "B D4 W pass".
std::vector<PlayedMove> move_list_argument(const Args& args, BoardSize size);
/// Adds the stones of such pairs, and also refuses one on an occupied point.
Setup with_stones_argument(Setup setup, const Args& args);

} // namespace kosumi::gtp
