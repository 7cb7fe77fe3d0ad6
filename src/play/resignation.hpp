#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::play {

class ResignationPolicy {
public:
    /// Call it at every turn: only several hopeless turns running make it say yes.
    bool should_resign(const Game& game, const search::Report& report);

private:
    struct Streak {
        int turns = 0;
        int last_move_count = 0;
    };
    ByColor<Streak> streaks_;
};

} // namespace kosumi::play
