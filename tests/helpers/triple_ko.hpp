#pragma once

#include <string_view>

namespace kosumi::test {

/// The two groups in the middle have no liberties but the three kos, so whoever leaves the cycle
/// loses the game. Black is in atari, and moves first.
inline constexpr std::string_view triple_ko = R"(
    O O X X O O X X X
    . O X O . O X X .
    O O X X O O X X X
    O O X X O O X X X
    . O X O . O X X .
    O O X X O O X X X
    O O X X O O X X X
    . O X . X O X X .
    O O X X O O X X X)";

/// One round, but for White's D5, which brings the first position back.
inline constexpr std::string_view triple_ko_round = "E8 D2 E5 D8 E2";

} // namespace kosumi::test
