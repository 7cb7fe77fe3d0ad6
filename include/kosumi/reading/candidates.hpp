#pragma once

#include "kosumi/reading/survey.hpp"

namespace kosumi::reading {

/// The moves to try in a situation: every legal one, except those that are provably no better than
/// another or than a pass.
class Candidates {
public:
    Candidates(const Arena& arena, const Situation& situation, const Survey& survey);

    Cells moves() const { return moves_; }
    Cells legal_moves() const;
    /// Outside liberties of the target that touch nothing else. They are all alike, so the attacker
    /// tries one of them, and the defender none.
    Cells plain_liberties() const;
    Cells captures() const { return liberties_[other(situation_.mover)].last; }
    /// Whether the mover is the attacker, and can take the target off the board.
    bool can_capture_target() const;
    /// How likely a move, or the pass, is to be best. This orders the search and decides nothing.
    int promise(Cell move) const;
    /// Tells moves apart by how short of liberties the chains next to them are.
    unsigned tactics(Cell move) const;

private:
    /// The liberties of one side's chains, by how many each chain has.
    struct Liberties {
        Cells last = 0;
        Cells one_of_two = 0;
        Cells one_of_many = 0;
    };

    Liberties liberties_of(Side side) const;
    Cells without_needless(Cells moves) const;

    const Arena& arena_;
    const Situation& situation_;
    const Survey& survey_;
    BySide<Liberties> liberties_;
    Cells target_liberties_;
    Cells moves_;
};

} // namespace kosumi::reading
