#pragma once

#include "kosumi/explain/move_judge.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/review/review.hpp"

/// A review's second look at the moves that seem to have lost most, and its choice among them.
namespace kosumi::review {

/// A smaller loss is too often Kosumi's own misjudgement.
inline constexpr double least_loss_of_mistake = 4;
/// If a somewhat stronger player would have saved fewer points than this, the mistake is too hard
/// to learn from yet.
inline constexpr double least_avoidable_loss = 1;

struct Suspect {
    Mistake mistake{};
    /// The points that a somewhat stronger player would have saved, on average.
    double avoidable_loss = 0;
    /// The points that change hands between the played move and the better one.
    PointSet stakes{};
    /// Whether the loss stands out from what the search leaves undecided in that position.
    bool is_convincing = true;
    std::vector<Candidate> candidates{};
    /// What came of the two moves. Empty until the suspect is examined.
    explain::Trial played{};
    explain::Trial better{};

    bool is_examined() const { return !played.line.empty(); }
    double loss() const { return std::max(0.0, better.lead - played.lead); }
};

/// Whether two mistakes of one player teach the same lesson.
bool is_same_fight(const Suspect& first, const Suspect& second);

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
