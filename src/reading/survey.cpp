#include "kosumi/reading/survey.hpp"

namespace kosumi::reading {
namespace {

/// A fixed-size list, since reading cannot afford to allocate for every situation.
class CellSets {
public:
    void add(Cells cells) { sets_[count_++] = cells; }
    const Cells* begin() const { return sets_.data(); }
    const Cells* end() const { return sets_.data() + count_; }

private:
    std::array<Cells, most_cells> sets_; // NOLINT: only the first count_ are read
    std::size_t count_ = 0;
};

/// Benson's test. A region is vital to a chain if all its empty cells are liberties of that chain.
/// A chain with fewer than two vital regions is struck off, and so is every region that it touches,
/// until nothing changes. Returns the chains and regions that are left, if the target is one.
Cells two_eyed_group(const Arena& arena, const Situation& situation, const Survey& survey) {
    const Cells stones = situation.stones.defender;
    const Cells others = arena.all() & ~stones;
    const Cells out_of_reach = survey.empty & ~arena.next_to(stones);
    Cells enclosed = others & ~arena.flood(arena.anchors(Side::attacker) | out_of_reach, others);
    if (without_first(enclosed & arena.next_to(survey.target)) == 0) return 0;

    CellSets regions;
    for (Cells rest = enclosed; rest != 0;) {
        const Cells region = arena.flood(only(first_cell(rest)), rest);
        regions.add(region);
        rest &= ~region;
    }
    Cells standing = stones & ~arena.flood(arena.anchors(Side::defender), stones);
    for (Cells unchecked = standing; unchecked != 0;) {
        const Cells chain = arena.flood(only(first_cell(unchecked)), stones);
        const Cells around = arena.next_to(chain);
        unchecked &= ~chain;
        int vital = 0;
        for (const Cells region : regions) {
            vital += (region & enclosed) != 0 && (region & survey.empty & ~around) == 0 ? 1 : 0;
        }
        if (vital >= 2) continue;
        if (chain == survey.target) return 0;
        standing &= ~chain;
        if ((around & enclosed) == 0) continue;
        enclosed &= ~arena.flood(around, enclosed);
        unchecked = standing;
    }
    return enclosed | arena.flood(arena.next_to(enclosed), stones);
}

/// Whether the stones on some side of `eye` would have no other eye and no way round it, so that
/// they must connect there or be captured.
bool needs_connection_at(const Arena& arena, const Survey& survey, Cell eye, Cells eyes) {
    const Cells rest = survey.room & ~only(eye);
    return (arena.neighbors(eye) & ~arena.flood(eyes, rest)) != 0;
}

bool is_one_eye_at_most(const Arena& arena, Cells eyes) {
    const Cells others = without_first(eyes);
    return others == 0 ||
           (without_first(others) == 0 && (arena.neighbors(first_cell(eyes)) & others) != 0);
}

} // namespace

Survey::Survey(const Arena& arena, const Situation& situation)
    : empty{arena.empty(situation)}, target{arena.flood(target_cell, situation.stones.defender)},
      wall{arena.flood(arena.anchors(Side::attacker), situation.stones.attacker)},
      room{arena.flood(target, arena.all() & ~wall)},
      border{room & (arena.next_to(wall) | arena.anchors(Side::attacker))}, eye_space{room &
                                                                                      ~border &
                                                                                      ~target} {
    // The defender's other stones can turn into eye space only by a sacrifice that wins back stones
    // of the attacker's.
    if ((room & situation.stones.attacker) == 0) eye_space &= empty;
}

Cells cells_that_give_life(const Arena& arena, const Situation& situation, const Survey& survey) {
    if ((survey.target & arena.anchors(Side::defender)) != 0) return survey.target;
    const Cells captured = arena.saving_chains(survey.target) & ~situation.stones.attacker;
    return captured != 0 ? survey.target | captured : two_eyed_group(arena, situation, survey);
}

bool is_dead_shape(const Arena& arena, const Survey& survey) {
    if ((survey.room & (arena.anchors(Side::defender) | arena.big_chains())) != 0) return false;
    Cells eyes = survey.eye_space;
    if (is_one_eye_at_most(arena, eyes)) return true;
    // Looking for false eyes is slow, and seldom enough where there is more space than this.
    constexpr int most_cells_to_examine = 5;
    if ((eyes & ~survey.empty) != 0 || std::popcount(eyes) > most_cells_to_examine) return false;
    for (Cells rest = eyes; rest != 0; rest = without_first(rest)) {
        const Cell eye = first_cell(rest);
        if (!needs_connection_at(arena, survey, eye, eyes)) continue;
        eyes &= ~only(eye);
        if (is_one_eye_at_most(arena, eyes)) return true;
    }
    return false;
}

} // namespace kosumi::reading
