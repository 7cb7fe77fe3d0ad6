#include "move_codes.hpp"
#include "solving/focus.hpp"
#include "solving/frame.hpp"

namespace kosumi::training {

/// Frames a problem as the solver does. Fills `framed_size`, `stones`, and `places`: for each point
/// of the diagram, its index on the framed board, or -1 if it is no move that the solver would try.
/// Returns the length of `stones`.
extern "C" int kosumi_frame_problem(BoardSize size, const std::int16_t* moves, int move_count,
                                    int white_to_move, int* framed_size, std::int16_t* stones,
                                    std::int16_t* places) {
    const Position problem = decode_position(size, moves, move_count, white_to_move, 0);
    const solving::Focus focus = solving::focus_on(problem.board, {});
    const solving::FramedBoard framed{problem.board, focus.stones, focus.area,
                                      solving::FramedBoard::Shape::square};
    const Setup& setup = framed.setup();
    const int side = *framed_size = setup.size.columns();
    for (const Point point : problem.board.points()) {
        const bool is_tried = focus.area.contains(point) &&
                              problem.board.is_legal(problem.to_move, point) &&
                              !framed.to_framed(PointSet{point}).empty();
        places[flat_index(point, size)] =
            static_cast<std::int16_t>(is_tried ? flat_index(framed.to_framed(point), side) : -1);
    }
    int count = 0;
    for (const Color color : both_colors) {
        for (const Point stone : setup.stones[color])
            stones[count++] = encode_move(color, stone, side);
    }
    // So that the network does not take the last of these stones for recent moves.
    for (std::size_t i = 0; i < problem.recent_moves.size(); ++i)
        stones[count++] = encode_move(Color::black, Move::pass(), side);
    return count;
}

} // namespace kosumi::training
