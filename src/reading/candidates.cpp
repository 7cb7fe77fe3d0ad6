#include "kosumi/reading/candidates.hpp"

namespace kosumi::reading {
namespace {

/// Up to three, which is faster than a full count on CPUs that have no instruction for it.
int count_few(Cells cells) {
    const Cells second = without_first(cells);
    return (cells != 0 ? 1 : 0) + (second != 0 ? 1 : 0) + (without_first(second) != 0 ? 1 : 0);
}

} // namespace

Candidates::Candidates(const Arena& arena, const Situation& situation, const Survey& survey)
    : arena_{arena}, situation_{situation}, survey_{survey},
      liberties_{liberties_of(Side::defender), liberties_of(Side::attacker)},
      target_liberties_{arena.next_to(survey.target) & survey.empty}, moves_{without_needless(
                                                                          legal_moves())} {}

Candidates::Liberties Candidates::liberties_of(Side side) const {
    const Cells stones = situation_.stones[side];
    const Cells safe =
        side == Side::attacker ? survey_.wall : arena_.flood(arena_.anchors(side), stones);
    Liberties liberties{.one_of_many = arena_.next_to(safe) | arena_.anchors(side)};
    for (Cells rest = stones & ~safe; rest != 0;) {
        const Cells chain = arena_.flood(only(first_cell(rest)), rest);
        const Cells around = arena_.next_to(chain) & survey_.empty;
        switch (count_few(around)) {
        case 1: liberties.last |= around; break;
        case 2: liberties.one_of_two |= around; break;
        default: liberties.one_of_many |= around;
        }
        rest &= ~chain;
    }
    return liberties;
}

Cells Candidates::legal_moves() const {
    const Liberties& own = liberties_[situation_.mover];
    Cells legal = survey_.empty &
                  (arena_.next_to(survey_.empty) | own.one_of_two | own.one_of_many | captures());
    if (situation_.ko != no_cell && situation_.ko_threats[situation_.mover] == 0) {
        legal &= ~only(situation_.ko);
    }
    return legal;
}

Cells Candidates::plain_liberties() const {
    const Cells outside = target_liberties_ & survey_.border & ~arena_.anchors(Side::defender);
    return outside & ~arena_.next_to(survey_.room & ~survey_.target & ~outside);
}

Cells Candidates::without_needless(Cells moves) const {
    moves &= survey_.room;
    const Cells plain = plain_liberties();
    if (situation_.mover == Side::attacker) return moves & ~without_first(plain);
    const Cells own_eyes =
        ~arena_.next_to(arena_.all() & ~survey_.target) & ~arena_.anchors(Side::defender);
    return moves & ~plain & ~own_eyes;
}

bool Candidates::can_capture_target() const {
    return situation_.mover == Side::attacker && std::has_single_bit(target_liberties_) &&
           (target_liberties_ & moves_) != 0;
}

unsigned Candidates::tactics(Cell move) const {
    unsigned code = 0;
    for (const Cells cells :
         {liberties_.defender.last, liberties_.defender.one_of_two, liberties_.attacker.last,
          liberties_.attacker.one_of_two, target_liberties_, survey_.border}) {
        code = 2 * code + static_cast<unsigned>(cells >> move & 1);
    }
    return code;
}

int Candidates::promise(Cell move) const {
    if (move == no_cell) return 0;
    const Side mover = situation_.mover;
    const Liberties& own = liberties_[mover];
    const Liberties& enemy = liberties_[other(mover)];
    const Cells cell = only(move);
    const Cells around = arena_.neighbors(move);
    const Cells open_eye_space = survey_.eye_space & ~situation_.stones.defender;
    const int free = count_few(around & survey_.empty);

    int promise = 2 * count_few(around & open_eye_space) + free;
    if ((cell & enemy.last) != 0) promise += 3;
    if ((cell & own.last) != 0) promise += 2;
    if ((cell & enemy.one_of_two) != 0) promise += 1;
    if ((cell & target_liberties_) != 0) promise += 1;
    // Whoever plays at a way out opens or closes it.
    if (((cell | around) & arena_.anchors(Side::defender)) != 0) {
        promise += (cell & target_liberties_) != 0 ? 6 : 1;
    }
    const int liberties = free + ((cell & own.one_of_many) != 0  ? 2
                                  : (cell & own.one_of_two) != 0 ? 1
                                                                 : 0);
    if (liberties < 2 && (cell & enemy.last) == 0) promise -= 2;
    if (mover == Side::defender && (cell & open_eye_space) != 0) promise -= 1;
    return promise;
}

} // namespace kosumi::reading
