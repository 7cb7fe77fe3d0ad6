#include "kosumi/reading/arena.hpp"

namespace kosumi::reading {
namespace {

/// The biggest shape that leaves its captor one eye has six stones.
constexpr int smallest_big_chain = 7;

/// The attacker's chains that must become single cells for the zone to fit, the biggest first.
/// None if it does not fit even so.
std::optional<std::vector<PointSet>> chains_to_shrink(const Board& board, Point target,
                                                      const PointSet& zone) {
    int cells = zone.size() - board.chain_size(target) + 1;
    std::vector<PointSet> chains;
    PointSet rest = zone & board.stones(opponent(board.color_at(target)));
    while (cells > most_cells) {
        if (rest.empty()) return std::nullopt;
        const Point biggest = board.stone_of_biggest_chain(rest);
        if (board.chain_size(biggest) < smallest_big_chain) return std::nullopt;
        chains.push_back(board.chain(biggest));
        rest -= chains.back();
        cells -= board.chain_size(biggest) - 1;
    }
    return chains;
}

} // namespace

bool Arena::can_hold(const Board& board, Point target, const PointSet& zone) {
    return chains_to_shrink(board, target, zone).has_value();
}

Arena::Arena(const Board& board, const Enclosure& enclosure, Side favoured)
    : defender_{board.color_at(enclosure.target)}, favoured_{favoured} {
    points_.reserve(most_cells);
    points_.push_back(board.chain(enclosure.target));
    PointSet rest = enclosure.zone - points_.front();
    for (const PointSet& chain : chains_to_shrink(board, enclosure.target, enclosure.zone)
                                     .value_or(std::vector<PointSet>{})) {
        big_chains_ |= only(static_cast<Cell>(points_.size()));
        points_.push_back(chain);
        rest -= chain;
    }
    for (const Point point : rest) points_.emplace_back(point);
    assert(points_.size() <= most_cells);
    link_cells();

    const PointSet open_ground = board.empty_points() - enclosure.zone;
    for (const Side side : {Side::defender, Side::attacker}) {
        PointSet refuge = board.stones(color_of(side)) - enclosure.zone;
        if (side == favoured) {
            refuge |= open_ground | enclosure.doubted_friends;
        } else if (side == Side::attacker) {
            refuge |= open_ground - enclosure.hostile_ground;
        } else {
            refuge -= enclosure.doubted_friends;
        }
        for (const Point point : refuge.dilated() & enclosure.zone) {
            anchors_[side] |= only(cells_[point]);
        }
    }
    // Doubt about the attacker's walls can only help the defender.
    if (favoured == Side::defender) passes_to_break_out_ = enclosure.wall_liberties;
}

void Arena::link_cells() {
    const auto count = static_cast<Cell>(points_.size());
    cells_.fill(no_cell);
    for (Cell cell = 0; cell < count; ++cell) {
        all_ |= only(cell);
        for (const Point point : points_[cell]) {
            cells_[point] = cell;
            for (const Point neighbor : point.neighbors()) {
                const Cell earlier = cells_[neighbor];
                if (earlier >= cell) continue;
                neighbors_[cell] |= only(earlier);
                neighbors_[earlier] |= only(cell);
            }
        }
    }
    for (std::size_t byte = 0; byte < sizeof(Cells); ++byte) {
        auto& table = neighbors_by_byte_[byte];
        table[0] = 0;
        // Only the subsets of the arena's cells are ever looked up.
        for (Cells bits = 1; bits <= ((all_ >> (8 * byte)) & 0xff); ++bits) {
            table[bits] = table[without_first(bits)] | neighbors_[8 * byte + first_cell(bits)];
        }
    }
}

Situation Arena::after(const Situation& situation, Cell move) const {
    const Side mover = situation.mover;
    const Side enemy = other(mover);
    Situation next = situation;
    next.mover = enemy;
    next.ko = no_cell;
    if (move == no_cell) {
        if (mover == Side::defender && passes_to_break_out_) ++next.defender_passes;
        return next;
    }
    if (move == situation.ko) --next.ko_threats[mover];
    next.stones[mover] |= only(move);

    const Cells vacant = empty(next);
    Cells captured = 0;
    for (Cells rest = neighbors_[move] & next.stones[enemy]; rest != 0;) {
        const Cell stone = first_cell(rest);
        rest = without_first(rest);
        if ((neighbors_[stone] & vacant) != 0) continue;
        const Cells chain = flood(only(stone), next.stones[enemy]);
        if ((chain & anchors_[enemy]) == 0 && (next_to(chain) & vacant) == 0) captured |= chain;
        rest &= ~chain;
    }
    next.stones[enemy] &= ~captured;
    const bool is_lone_stone = (neighbors_[move] & (vacant | next.stones[mover])) == 0 &&
                               (only(move) & anchors_[mover]) == 0;
    if (is_lone_stone && std::has_single_bit(captured)) next.ko = first_cell(captured);
    return next;
}

Situation Arena::situation_on(const Board& board, Color mover) const {
    Situation situation{.mover = mover == defender_ ? Side::defender : Side::attacker};
    for (std::size_t cell = 0; cell < points_.size(); ++cell) {
        const Point point = points_[cell].first();
        if (board.is_empty(point)) continue;
        situation.stones[board.has(defender_, point) ? Side::defender : Side::attacker] |=
            only(static_cast<Cell>(cell));
    }
    if (const std::optional<Point> ko = board.ko_point(mover)) situation.ko = cells_[*ko];
    return situation;
}

} // namespace kosumi::reading
