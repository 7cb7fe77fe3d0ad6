#pragma once

#include "kosumi/explain/move_judge.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/review/review.hpp"

/// A review's second look at the moves that seem to have lost most, and its choice among them.
namespace kosumi::review {

struct Suspect {
    Mistake mistake{};
    /// The points that a somewhat stronger player would have saved, on average.
    double avoidable_loss = 0;
    /// The points that change hands between the played move and the better one.
    PointSet stakes{};
    /// Whether the loss stands out from what the search leaves undecided in that position.
    bool is_convincing = true;
    std::vector<Candidate> candidates{};
};

/// The least loss that is not easily the search's own error. `spread` is how widely the leads of
/// its playouts differ, and `support` is the share of them that went to the better move.
double least_convincing_loss(double spread, double support);

/// Tries the game's move number `index`, from 0, against the search's favourites and those of
/// `stronger`.
Suspect examine_move(const Game& game, int index, const nn::Evaluator& evaluator,
                     const play::RankPolicy& stronger, const explain::JudgeBudget& budget);

/// Those with the greatest avoidable loss, the convincing ones first, and at most `per_fight` from
/// any one fight.
std::vector<Suspect> most_avoidable(std::vector<Suspect> suspects, int most, int per_fight);

} // namespace kosumi::review
