#include "frame.hpp"

#include "kosumi/solving/nearness.hpp"

namespace kosumi::solving {
namespace {

/// The lines between the stones and the frame, and those that the frame needs for its eyes.
constexpr int frame_distance = 2;
constexpr int frame_thickness = 3;
constexpr int smallest_framed_board = 9;

/// The lines from the first stone to the last, and as far as the frame reaches beyond them.
struct Span {
    int first = max_board_size;
    int last = 0;

    void include(int line, int size) {
        first = std::min(first, std::max(0, line - frame_distance - frame_thickness));
        last = std::max(last, std::min(size - 1, line + frame_distance + frame_thickness));
    }
    int length() const { return last - first + 1; }
    /// Where a smaller board must start to keep the nearer edge in its place.
    int start(int small_size, int size) const {
        return first <= size - 1 - last ? std::min(first, size - small_size)
                                        : std::max(0, last + 1 - small_size);
    }
};

/// The colour whose stones are the nearest to almost all of `rim`.
std::optional<Color> surrounding_color(const Board& board, const PointSet& stones,
                                       const PointSet& rim) {
    constexpr double least_share = 0.85;
    ByColor<int> votes;
    for (const Point point : rim) {
        double black_influence = 0;
        for (const Point stone : stones) {
            const double across = stone.column() - point.column();
            const double up = stone.row() - point.row();
            const double square = across * across + up * up;
            black_influence += sign(board.color_at(stone)) / (square * square * square);
        }
        ++votes[black_influence > 0 ? Color::black : Color::white];
    }
    for (const Color color : both_colors) {
        if (!rim.empty() && votes[color] >= least_share * rim.size()) return color;
    }
    return std::nullopt;
}

/// Stones that are far from the fight belong to another problem on the same board.
PointSet diagram_of(const Board& board, const PointSet& stones) {
    return within_square(board, board.stones(), 1).reachable_from(stones) & board.stones();
}

PointSet room_for(const Board& board, const PointSet& diagram) {
    const PointSet near = within_square(board, diagram, frame_distance);
    return near | (near.dilated() & low_points(board));
}

} // namespace

bool is_diagram(const Board& board, const PointSet& stones) {
    const PointSet diagram = diagram_of(board, stones);
    return !diagram.empty() && 3 * room_for(board, diagram).size() <= 2 * board.area();
}

FramedBoard::FramedBoard(const Board& board, const PointSet& stones, const PointSet& area,
                         Shape shape)
    : setup_{.size = board.size()}, kept_{board.points()} {
    const PointSet diagram = diagram_of(board, stones);
    const bool is_moved = is_diagram(board, stones);
    if (is_moved) {
        const BoardSize real = board.size();
        Span columns;
        Span rows;
        for (const Point stone : diagram) {
            columns.include(stone.column(), real.columns());
            rows.include(stone.row(), real.rows());
        }
        const int least = shape == Shape::square
                              ? std::max({smallest_framed_board, columns.length(), rows.length()})
                              : smallest_framed_board;
        setup_.size = {std::min(real.columns(), std::max(least, columns.length())),
                       std::min(real.rows(), std::max(least, rows.length()))};
        left_ = columns.start(setup_.size.columns(), real.columns());
        bottom_ = rows.start(setup_.size.rows(), real.rows());
        kept_ = {};
        for (const Point point : PointSet::whole_board(setup_.size))
            kept_.insert(to_real(point).point());
    }
    for (const Color color : both_colors) {
        setup_.stones[color] = to_framed(board.stones(color) & (is_moved ? diagram : kept_));
    }
    if (is_moved) add_frame(board, diagram, room_for(board, diagram) | area);
}

void FramedBoard::add_frame(const Board& board, const PointSet& diagram, const PointSet& inside) {
    // A smaller patch has no room for eyes, and is part of the problem.
    constexpr int smallest_patch = 12;
    PointSet outside;
    (kept_ - inside).for_each_component([&](const PointSet& patch) {
        if (patch.size() >= smallest_patch) outside |= patch;
    });
    const PointSet rim = within_square(board, kept_ - outside, 1) & outside;
    const std::optional<Color> color = surrounding_color(board, diagram, rim);
    PointSet eyes;
    for (const Point point : outside - rim) {
        if ((point.column() + 2 * point.row()) % 3 == 0) eyes.insert(point);
    }
    if (!color || eyes.size() < 2) return;
    setup_.stones[*color] |= to_framed(outside - eyes);
    kept_ -= outside;
}

PointSet FramedBoard::to_framed(const PointSet& points) const {
    PointSet moved;
    for (const Point point : points& kept_) moved.insert(to_framed(point));
    return moved;
}

Move FramedBoard::to_real(Move move) const {
    if (move.is_pass()) return move;
    return Point::at(move.point().column() + left_, move.point().row() + bottom_);
}

} // namespace kosumi::solving
