#pragma once

#include "kosumi/board/board.hpp"

#include <vector>

/// Where a worse move loses its points, as far as the expected owners of the board tell.
namespace kosumi::explain {

/// How some points are expected to end after each of two moves, from -1 (the opponent's) to 1 (the
/// mover's).
struct Fate {
    PointSet points{};
    double after_played = 0;
    double after_better = 0;

    double change() const { return after_better - after_played; }
    /// In points of the score.
    double worth() const { return change() * points.size(); }
};

/// The two expectations for one board.
class OwnershipChange {
public:
    /// The ownerships are from -1 (White) to 1 (Black).
    OwnershipChange(const Board& board, Color mover, const ByPoint<float>& after_played,
                    const ByPoint<float>& after_better)
        : board_{board}, mover_{mover}, after_played_{after_played}, after_better_{after_better} {}

    Fate fate_of(const PointSet& points) const;
    /// The connected part of the board in which the played move loses most. It may be empty.
    Fate costliest_area() const;
    /// The group among `stones`, which have one colour, whose fate explains much of the loss in
    /// `area`. Empty if there is none.
    Fate group_at_stake(const PointSet& stones, const Fate& area) const;

private:
    const Board& board_;
    Color mover_;
    const ByPoint<float>& after_played_;
    const ByPoint<float>& after_better_;
};

} // namespace kosumi::explain
