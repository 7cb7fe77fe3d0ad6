#include "resignation.hpp"

#include "kosumi/scoring/stage.hpp"

namespace kosumi::play {

bool ResignationPolicy::should_resign(const Game& game, const search::Report& report) {
    constexpr int hopeless_turns = 3;
    const bool is_lost = scoring::is_clearly_lost(game, report, report.color);
    Streak& streak = streaks_[report.color];
    const bool is_next_turn = game.move_count() == streak.last_move_count + 2;
    const int earlier_turns = is_next_turn ? streak.turns : 0;
    streak = {is_lost ? earlier_turns + 1 : 0, game.move_count()};
    // An opponent who has passed is about to see the count anyway.
    return streak.turns >= hopeless_turns && !game.has_just_passed(opponent(report.color));
}

} // namespace kosumi::play
