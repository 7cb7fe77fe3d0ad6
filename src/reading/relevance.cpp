#include "relevance.hpp"

#include "kosumi/reading/candidates.hpp"

namespace kosumi::reading {
namespace {

/// Adds one of `liberties` for each of a side's chains that has a stone in `chains`, unless the
/// zone has one already or the chain cannot be captured.
Cells with_liberties(const Arena& arena, const Situation& situation, Side side, Cells chains,
                     Cells liberties, Cells zone) {
    for (Cells rest = chains & situation.stones[side]; rest != 0;) {
        const Cells chain = arena.flood(only(first_cell(rest)), situation.stones[side]);
        const Cells own = arena.next_to(chain) & liberties;
        rest &= ~chain;
        zone |= chain;
        if ((chain & arena.anchors(side)) == 0 && own != 0 && (own & zone) == 0) {
            zone |= only(first_cell(own));
        }
    }
    return zone;
}

} // namespace

Cells zone_of_win(const Arena& arena, const Situation& situation, Cell move, Cells later) {
    if (move == no_cell || later == arena.all()) return later;
    const Side winner = situation.mover;
    const Side loser = other(winner);
    const Situation next = arena.after(situation, move);
    const Cells vacant = arena.empty(next);
    Cells zone = with_liberties(arena, next, winner, only(move), vacant, later);

    // The move must capture just what it captures here, whatever liberties the loser has filled.
    // Only the target may fall sooner.
    const Cells target = arena.flood(target_cell, next.stones.defender);
    zone = with_liberties(arena, next, loser, arena.neighbors(move) & ~target, vacant, zone);
    const Cells captured = situation.stones[loser] & ~next.stones[loser];
    if (captured == 0) return zone;
    return with_liberties(arena, situation, winner, arena.next_to(captured), arena.empty(situation),
                          zone | captured);
}

Cells zone_of_loss(const Arena& arena, const Situation& situation, Cells must_play,
                   Cells refutations) {
    if (refutations == arena.all()) return refutations;
    const Side loser = situation.mover;
    const Side winner = other(loser);
    const Survey survey{arena, situation};
    const Candidates candidates{arena, situation, survey};
    Cells zone = refutations;
    // A suicide must remain one, so the stones around it need another liberty.
    for (Cells rest = must_play & survey.empty & ~candidates.legal_moves(); rest != 0;
         rest = without_first(rest)) {
        const Cells point = only(first_cell(rest));
        const Cells smothered = arena.flood(point, situation.stones[loser] | point);
        zone = with_liberties(arena, situation, winner, arena.next_to(smothered),
                              survey.empty & ~point, zone | smothered);
    }
    return with_liberties(arena, situation, winner, zone, survey.empty, zone);
}

} // namespace kosumi::reading
