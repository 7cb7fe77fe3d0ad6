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

/// What the searches say about a move's loss.
struct Evidence {
    /// The least that any closer look has found.
    double loss = 0;
    /// As the network sees it without a search.
    double loss_at_a_glance = 0;
    /// How widely the leads of the playouts differ.
    double spread = 0;
    /// The share of the search's visits that went to the better move.
    double support = 0;

    /// Whether the loss is unlikely to be Kosumi's own misjudgement.
    bool is_convincing() const;
};

/// Tries the suspect's move against the search's favourites and those of `stronger`.
Suspect examine_move(const Game& game, const Suspect& suspect, const nn::Evaluator& evaluator,
                     const play::RankPolicy& stronger, const explain::JudgeBudget& budget);

/// Those with the greatest avoidable loss, the convincing ones first, and at most `per_fight` from
/// any one fight.
std::vector<Suspect> most_avoidable(std::vector<Suspect> suspects, int most, int per_fight);

} // namespace kosumi::review
