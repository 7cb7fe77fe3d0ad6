#include "kosumi/scoring/reading.hpp"

#include "proofs.hpp"

namespace kosumi::scoring {

Fate read_fate(const Board& board, Point stone, int& budget) {
    // A chain's fate is bound up with that of the chains which it touches or shares a liberty with.
    const PointSet near = (board.chain(stone) | board.liberties(stone)).dilated();
    std::int64_t steps = std::max(budget, 0);
    const Proofs proofs =
        prove_stones(board, Counting::territory, board.stones().reachable_from(near), {}, steps);
    budget = std::min(budget, static_cast<int>(steps));
    if (proofs.dead.contains(stone)) return Fate::doomed;
    return proofs.stones().contains(stone) ? Fate::safe : Fate::unknown;
}

} // namespace kosumi::scoring
