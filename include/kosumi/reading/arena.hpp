#pragma once

#include "kosumi/reading/enclosure.hpp"

#include <bit>
#include <vector>

namespace kosumi::reading {

/// A point of an arena, or a whole chain that stands on it as one.
using Cell = std::uint8_t;
/// A set of cells, one bit for each.
using Cells = std::uint64_t;

inline constexpr int most_cells = 64;
/// As a move, a pass.
inline constexpr Cell no_cell = most_cells;
/// The target chain is always the first cell.
inline constexpr Cells target_cell = 1;

constexpr Cells only(Cell cell) {
    return Cells{1} << cell;
}
constexpr Cell first_cell(Cells cells) {
    return static_cast<Cell>(std::countr_zero(cells));
}
constexpr Cells without_first(Cells cells) {
    return cells & (cells - 1);
}

/// Reading knows the players by their roles, so that it is the same for both colours.
enum class Side : std::uint8_t { defender, attacker };

constexpr Side other(Side side) {
    return side == Side::defender ? Side::attacker : Side::defender;
}

template <typename T> struct BySide {
    T defender{};
    T attacker{};

    constexpr T& operator[](Side side) { return side == Side::defender ? defender : attacker; }
    constexpr const T& operator[](Side side) const {
        return side == Side::defender ? defender : attacker;
    }
    bool operator==(const BySide&) const = default;
};

/// All that the rest of a fight depends on.
struct Situation {
    BySide<Cells> stones{};
    Side mover = Side::defender;
    /// Where the mover may retake a ko only by spending a threat.
    Cell ko = no_cell;
    BySide<std::uint8_t> ko_threats{};
    /// How often the defender has played elsewhere. Counted only if the walls are in doubt.
    std::uint8_t defender_passes = 0;

    bool operator==(const Situation&) const = default;
};

/// An enclosure as a graph of at most 64 cells, so that any set of points is one machine word.
///
/// The target chain is a single cell however long it is, because its capture ends the fight. If
/// the zone would not fit otherwise, so are the attacker's big chains, whose capture leaves room
/// for two eyes.
class Arena {
public:
    /// Whatever the enclosure leaves in doubt goes in favour of one side. An empty point outside
    /// the zone is a safe liberty for that side, and for the attacker unless the ground is hostile.
    Arena(const Board& board, const Enclosure& enclosure, Side favoured);

    static bool can_hold(const Board& board, Point target, const PointSet& zone);

    Cells all() const { return all_; }
    Cells neighbors(Cell cell) const { return neighbors_[cell]; }
    /// Every cell that has a neighbour among `cells`.
    Cells next_to(Cells cells) const {
        Cells result = 0;
        for (std::size_t byte = 0; byte < sizeof(Cells); ++byte) {
            result |= neighbors_by_byte_[byte][(cells >> (8 * byte)) & 0xff];
        }
        return result;
    }
    /// The cells of `within` that are connected, through it, to one of `seeds` inside it.
    Cells flood(Cells seeds, Cells within) const {
        Cells reached = seeds & within;
        for (Cells front = reached; front != 0; reached |= front) {
            front = next_to(front) & within & ~reached;
        }
        return reached;
    }
    /// Where a stone of this side joins a wall or has a liberty outside, and so cannot be captured.
    Cells anchors(Side side) const { return anchors_[side]; }
    /// The attacker's chains that are a single cell each.
    Cells big_chains() const { return big_chains_; }
    /// The big chains whose capture saves `target`. Only those next to it are sure to.
    Cells saving_chains(Cells target) const {
        return favoured_ == Side::defender || big_chains_ == 0 ? big_chains_
                                                               : big_chains_ & next_to(target);
    }
    /// How often the defender must play elsewhere to capture a wall, if the walls are in doubt.
    std::optional<int> passes_to_break_out() const { return passes_to_break_out_; }
    Cells empty(const Situation& situation) const {
        return all_ & ~(situation.stones.defender | situation.stones.attacker);
    }

    /// The move must be legal, though it may retake a ko.
    Situation after(const Situation& situation, Cell move) const;

    Color color_of(Side side) const {
        return side == Side::defender ? defender_ : opponent(defender_);
    }
    Move move_at(Cell cell) const { return cell == no_cell ? Move::pass() : points_[cell].first(); }
    /// For the arena's own board, or one that play inside the zone has led to.
    Situation situation_on(const Board& board, Color mover) const;

private:
    void link_cells();

    Color defender_;
    Side favoured_;
    std::vector<PointSet> points_;
    Cells all_ = 0;
    Cells big_chains_ = 0;
    BySide<Cells> anchors_;
    std::optional<int> passes_to_break_out_;
    ByPoint<Cell> cells_;
    std::array<Cells, most_cells> neighbors_{};
    /// For each byte of a set of cells, the neighbours of the cells in it.
    std::array<std::array<Cells, 256>, sizeof(Cells)> neighbors_by_byte_;
};

} // namespace kosumi::reading
