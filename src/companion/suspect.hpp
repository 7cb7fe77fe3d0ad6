#pragma once

#include "kosumi/companion/review.hpp"
#include "move_judge.hpp"
#include "play/rank_policy.hpp"

/// A review's second look at the moves that seem to have lost most, and its choice among them.
namespace kosumi::companion {

struct Suspect {
    Mistake mistake{};
    /// The points that a somewhat stronger player would have saved, on average.
    double avoidable_loss = 0;
    /// The points that change hands between the played move and the better one.
    PointSet stakes{};
};

/// Tries the game's move number `index`, from 0, against the search's favourites and those of
/// `stronger`.
Suspect examine_move(const Game& game, int index, const search::Evaluator& evaluator,
                     const play::RankPolicy& stronger, const JudgeBudget& budget);

/// Those with the greatest avoidable loss, at most `per_fight` from any one fight.
std::vector<Suspect> most_avoidable(std::vector<Suspect> suspects, int most, int per_fight);

} // namespace kosumi::companion
