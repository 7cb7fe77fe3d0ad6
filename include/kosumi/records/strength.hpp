#pragma once

#include "kosumi/records/archive.hpp"

/// How strong a player is, on the scale from `easy_strength` to `hard_strength`.
namespace kosumi::records {

/// What a game starts from.
struct Terms {
    int size = max_board_size;
    int handicap = 0;
    double komi = default_komi;
    Color person = Color::black;
};

/// The strength at which Kosumi would win half its games on these terms, judged from one player's
/// games. Those on other board sizes are left out.
int matching_strength(const std::vector<Entry>& games, const Terms& terms);

} // namespace kosumi::records
