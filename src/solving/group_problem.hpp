#pragma once

#include "kosumi/reading/fight.hpp"
#include "kosumi/solving/solve.hpp"
#include "local_search.hpp"

namespace kosumi::solving {

/// For at least one point.
float mean_over(const PointSet& points, const ByPoint<float>& values);

/// One group's fight, with the moves that the network has ranked for it.
class GroupProblem {
public:
    /// The group's fate is that of its chain at `target`. The ranking must not be empty.
    GroupProblem(const Board& board, Color mover, const PointSet& group, Point target,
                 std::span<const Prospect> ranking)
        : board_{board}, mover_{mover}, group_{group}, target_{target}, ranking_{ranking},
          defends_{board.has(mover, target)} {}

    /// The network's best move, and what the network expects of it.
    Solution judge() const;
    /// The best outcome for the group. Among the moves that reach it, the network chooses.
    std::optional<Solution> prove() const;

private:
    bool will_stand(const PointSet& walls) const;
    Achievement success() const;
    Achievement achievement_of(reading::Outcome outcome) const;

    const Board& board_;
    Color mover_;
    PointSet group_;
    Point target_;
    std::span<const Prospect> ranking_;
    bool defends_;
};

} // namespace kosumi::solving
