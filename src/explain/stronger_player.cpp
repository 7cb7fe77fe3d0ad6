#include "kosumi/explain/stronger_player.hpp"

#include "kosumi/play/rank_estimate.hpp"

namespace kosumi::explain {

play::RankPolicy stronger_player(const Game& game, Color color) {
    constexpr int ranks_ahead = 5;
    const play::RankEvidence evidence = play::RankEstimator{}.examine(game, color);
    const double rank = play::estimate_rank({&evidence, 1}).middle;
    return play::RankPolicy{std::min<double>(rank + ranks_ahead, play::highest_rank)};
}

} // namespace kosumi::explain
