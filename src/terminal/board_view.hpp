#pragma once

#include "kosumi/explain/coaching.hpp"
#include "kosumi/explain/line_diagram.hpp"

#include <functional>

namespace kosumi::terminal {

/// Draws the board for a terminal. Without colour it is plain ASCII, and says no less.
class BoardView {
public:
    explicit BoardView(bool uses_color) : uses_color_{uses_color} {}

    /// A `hint` other than the pass is marked.
    std::string in_play(const Game& game, const explain::Coaching& coaching,
                        Move hint = Move::pass()) const;
    /// Marks territory and dead stones, and adds a line that explains the marks.
    std::string owned(const Game& game, const ByColor<PointSet>& territory,
                      const PointSet& dead) const;
    /// The `marked` stones stand on blue, or without colour are # (Black) and @ (White).
    std::string sketch(const explain::LineDiagram& diagram, const PointSet& marked = {}) const;
    /// Says how stones and marks look.
    std::string key_to_marks() const;

    struct Panel {
        const explain::LineDiagram& diagram;
        std::string title;
    };
    /// The two share their row numbers, and so fit 80 columns on any board.
    std::string side_by_side(const Panel& left, const Panel& right) const;

    /// "X" or "O", or the stone itself.
    std::string stone(Color color) const;
    /// Such as "Black X> ". It has no colours, which a line editor would count as columns.
    std::string prompt_for(Color color) const;

private:
    enum class Ground { wood, red, green, blue, black, white };
    std::string paint(const std::string& symbol, std::optional<Color> ink,
                      Ground ground = Ground::wood) const;
    std::string ordinary(const Board& board, Point point) const;
    std::string numbered(const explain::LineDiagram& diagram, Point point) const;
    std::string on_wood(const std::string& row) const;
    std::string frame(const Game& game, const std::function<std::string(Point)>& symbol) const;

    bool uses_color_;
};

} // namespace kosumi::terminal
