#include "kosumi/board/point_set.hpp"

namespace kosumi {
namespace {

/// By rows, and then by columns.
constexpr auto whole_boards = [] {
    std::array<std::array<PointSet, max_board_size + 1>, max_board_size + 1> boards{};
    for (int rows = 1; rows <= max_board_size; ++rows) {
        for (int columns = 1; columns <= max_board_size; ++columns) {
            PointSet& board = boards[rows][columns] = boards[rows - 1][columns];
            for (int column = 0; column < columns; ++column)
                board.insert(Point::at(column, rows - 1));
        }
    }
    return boards;
}();

/// Spreads `bits`, which lie within `room`, as far as they get inside one word.
std::uint64_t filled(std::uint64_t bits, std::uint64_t room) {
    while (true) {
        // The carry of an addition runs along a whole row of the room at once.
        const std::uint64_t rightwards = (room + bits) ^ room;
        const std::uint64_t next =
            (bits | rightwards | bits >> 1 | bits << Point::stride | bits >> Point::stride) & room;
        if (next == bits) return bits;
        bits = next;
    }
}

} // namespace

const PointSet& PointSet::whole_board(BoardSize size) {
    return whole_boards[size.rows()][size.columns()];
}

PointSet PointSet::reachable_from(const PointSet& seeds) const {
    PointSet reached = seeds & *this;
    // Most parts of a board lie within a word or two, so only words that have grown are looked at.
    unsigned grown_words = 0;
    for (std::size_t i = 0; i < word_count; ++i)
        grown_words |= (reached.words_[i] != 0 ? 1U : 0U) << i;
    const auto spill = [&](std::size_t i, std::uint64_t bits) {
        const std::uint64_t added = bits & words_[i] & ~reached.words_[i];
        reached.words_[i] |= added;
        grown_words |= (added != 0 ? 1U : 0U) << i;
    };
    while (grown_words != 0) {
        const auto i = static_cast<std::size_t>(std::countr_zero(grown_words));
        grown_words &= grown_words - 1;
        const std::uint64_t bits = reached.words_[i] = filled(reached.words_[i], words_[i]);
        if (i > 0) spill(i - 1, bits << 63 | bits << (64 - Point::stride));
        if (i + 1 < word_count) spill(i + 1, bits >> 63 | bits >> (64 - Point::stride));
    }
    return reached;
}

bool PointSet::connects(const PointSet& points) const {
    return points.empty() || points.is_within(reachable_from(PointSet{points.first()}));
}

} // namespace kosumi
