#pragma once

#include "kosumi/board/board.hpp"

#include <optional>

namespace kosumi::reading {

/// The part of the board in which the fight for one chain is read.
struct Enclosure {
    /// A stone of the chain that is fought over.
    Point target{};
    /// Where both sides may play. It holds whole chains only.
    PointSet zone{};
    /// The stones of both colours that border the zone. Reading takes them to be safe, so a proof
    /// holds for as long as the winner's walls stand.
    PointSet walls{};
    /// Set if the attacker's walls are in doubt: the fewest liberties that one has outside the
    /// zone. The target must then be captured before the defender has had time to fill them.
    std::optional<int> wall_liberties{};
    /// Empty points outside the zone where the defender is the stronger side. An attacking chain
    /// that runs there has not escaped.
    PointSet hostile_ground{};
    /// The defender's walls that may fall. Life is read as if they had been captured already.
    PointSet doubted_friends{};
};

/// The chain at `target`, the room that the enemy's stones leave it, and the neighbours that are
/// weak enough to be drawn into the fight. `safe` holds the stones that may serve as walls.
/// None if the room has more than `most_empty_points`, outside liberties aside.
std::optional<Enclosure> enclose(const Board& board, Point target, const PointSet& safe,
                                 int most_empty_points);

/// For a chain with enemy stones in its eye space: that space, and at most three outside liberties
/// that lead to no other stones. Giving up the rest makes reading far quicker, and a chain that
/// survives without them survives with them. It can never be shown to die this way.
std::optional<Enclosure> enclose_eye_space(const Board& board, Point target, int most_empty_points);

/// For a chain that is short of liberties: only those, the points next to them, and the enemy
/// chains that it could race against. No wall is trusted beyond its count of liberties.
std::optional<Enclosure> enclose_for_capture(const Board& board, Point target);

/// The points of `area` that the target can reach, for a fight whose borders are open.
/// None if that is too much to read.
std::optional<Enclosure> enclose_within(const Board& board, Point target, const PointSet& area);

} // namespace kosumi::reading
