#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::play {

/// Against a perfect opponent a handicap game is lost, and every move looks alike. So as White an
/// expert network is told that it is the stronger player, and less so as it catches up.
class Ambition {
public:
    /// For a move by `color`, as Position::white_advantage.
    float advantage_in(const Game& game, Color color);
    /// Takes the search for that move.
    void learn(const search::Report& report) { win_rate_ = report.win_rate; }

private:
    float advantage_ = 0;
    double win_rate_ = 0;
    bool has_moved_ = false;
};

} // namespace kosumi::play
