#pragma once

#include "kosumi/board/game.hpp"

#include <string>

namespace kosumi::explain {

/// What a teacher would point out to the person whose turn it is.
struct Coaching {
    Color person = Color::black;
    /// The person's chains that Kosumi could capture with its next move.
    std::vector<PointSet> in_atari{};
    /// Where the person can legally capture. Empty unless hints are on.
    PointSet captures{};
    ByColor<int> prisoners{};
    bool can_finish = false;

    PointSet stones_in_atari() const;
    /// Points are separated by commas, since Sabaki reads a run of them as a variation.
    std::vector<std::string> lines() const;
};

Coaching coach(const Game& game, Color person, bool gives_hints);

} // namespace kosumi::explain
