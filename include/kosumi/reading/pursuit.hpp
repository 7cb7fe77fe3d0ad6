#pragma once

#include "kosumi/board/board.hpp"

#include <vector>

/// Reads captures and connections, which may run across the whole board and so fit no enclosure.
///
/// A capture or a connection is proved against every legal reply, and without a ko. An escape or a
/// cut means that no series of threats succeeds, even with a ko, before the stones have four
/// liberties or are four moves apart. Anything in between gets no answer.
namespace kosumi::reading {

struct Decision {
    Color winner = Color::black;
    /// Both sides' moves in turn, with the loser's longest resistance.
    std::vector<Move> line{};
};

// Each takes its steps out of `budget`, and gives no answer if that runs out.

/// Whether `owner`'s chain at `stone` is captured. It may be gone already.
std::optional<Decision> read_capture(const Board& board, Color owner, Point stone, Color mover,
                                     std::int64_t& budget);
/// Whether `owner`'s stones at `first` and `second` become one chain that cannot be captured.
std::optional<Decision> read_connection(const Board& board, Color owner, Point first, Point second,
                                        Color mover, std::int64_t& budget);

/// Whether the stones would not connect even by three moves in a row.
bool are_far_apart(const Board& board, Color owner, Point first, Point second);

} // namespace kosumi::reading
