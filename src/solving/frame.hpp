#pragma once

#include "kosumi/board/game.hpp"

namespace kosumi::solving {

/// Whether these stones and those near them leave much of the board empty, as a game's seldom do.
bool is_diagram(const Board& board, const PointSet& stones);

/// A position in which the network will attend to one fight.
///
/// On a problem diagram the empty corners are worth more than the problem. So the diagram moves to
/// the smallest board that holds it, which is also faster, and if one colour surrounds it, the rest
/// of that board is filled with a living frame of that colour. A crowded board stays as it
/// is.
class FramedBoard {
public:
    /// The trainer asks for squares: a batch has one size, and oblongs would leave few in each.
    enum class Shape { smallest, square };

    /// `stones` are those of the fight, and `area` is where it will be played.
    FramedBoard(const Board& board, const PointSet& stones, const PointSet& area,
                Shape shape = Shape::smallest);

    const Setup& setup() const { return setup_; }
    /// Without the points that the small board lacks or the frame covers.
    PointSet to_framed(const PointSet& points) const;
    Point to_framed(Point point) const {
        return Point::at(point.column() - left_, point.row() - bottom_);
    }
    Move to_real(Move move) const;

private:
    void add_frame(const Board& board, const PointSet& diagram, const PointSet& inside);

    Setup setup_;
    int left_ = 0;
    int bottom_ = 0;
    /// The real points that are in play on the small board.
    PointSet kept_;
};

} // namespace kosumi::solving
