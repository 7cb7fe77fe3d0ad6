#include "request_terms.hpp"

#include "kosumi/scoring/estimate.hpp"

namespace kosumi::play {

bool follows_clock(const MoveRequest& request) {
    return request.level.uses_clock && request.seconds;
}

double seconds_for_move(const MoveRequest& request) {
    constexpr double no_limit = std::numeric_limits<double>::infinity();
    const double by_clock = request.seconds.value_or(no_limit);
    if (follows_clock(request)) return by_clock;
    const Level& level = request.level;
    const double by_budget =
        level.is_rank() ? no_limit : level.search().move_time.value_or(no_limit);
    return std::min({by_clock, by_budget, level.time_cap.value_or(no_limit)});
}

double seconds_for_search(const Game& game, Color color, double seconds) {
    return seconds - (game.has_just_passed(opponent(color)) ? std::min(0.6 * seconds, 1.0)
                                                            : std::min(0.15 * seconds, 0.3));
}

PointSet banned_moves(const MoveRequest& request) {
    PointSet banned;
    for (const search::Ban& ban : request.bans) {
        if (ban.color == request.color) banned |= ban.moves;
    }
    return banned;
}

bool resigns_now(ResignationPolicy& policy, const Game& game, const MoveRequest& request,
                 const search::Report& report, scoring::Scorer& scorer, const Deadline& deadline) {
    return policy.should_resign(game, report) && request.level.resigns && !request.cleans_up &&
           !scoring::is_saved_by_reading(game, report,
                                         scorer.status_within(game, deadline.seconds_left()));
}

} // namespace kosumi::play
