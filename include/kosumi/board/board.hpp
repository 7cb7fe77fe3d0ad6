#pragma once

#include "kosumi/board/point_set.hpp"
#include "kosumi/board/types.hpp"

#include <optional>

namespace kosumi {

/// Stones, chains, liberties, prisoners and the simple ko. A plain value that is cheap to copy;
/// everything that needs the history is in Game.
class Board {
public:
    explicit Board(BoardSize size);

    BoardSize size() const { return size_; }
    int area() const { return size_.area(); }
    const PointSet& points() const { return PointSet::whole_board(size_); }
    const PointSet& stones(Color color) const { return stones_[color]; }
    PointSet stones() const { return stones_[Color::black] | stones_[Color::white]; }
    PointSet empty_points() const { return points() - stones(); }

    bool contains(Point point) const { return cells_[point] != Cell::border; }
    bool is_empty(Point point) const { return cells_[point] == Cell::empty; }
    bool has(Color color, Point point) const { return cells_[point] == cell_of(color); }
    bool has_stone(Point point) const { return cells_[point] <= Cell::white; }
    /// 1 on the edge, 2 on the second line, and so on.
    int line(Point point) const;

    // These take any stone of a chain.
    Color color_at(Point stone) const { return static_cast<Color>(cells_[stone]); }
    /// One stone that stands for the whole chain.
    Point head(Point stone) const { return heads_[stone]; }
    int liberty_count(Point stone) const { return liberty_counts_[heads_[stone]]; }
    int chain_size(Point stone) const { return chain_sizes_[heads_[stone]]; }
    /// The first of `stones`, which must not be empty, that is in the biggest of their chains.
    Point stone_of_biggest_chain(const PointSet& stones) const;
    PointSet chain(Point stone) const;
    PointSet liberties(Point stone) const;
    template <typename Visit> void for_each_stone(Point stone, Visit&& visit) const {
        Point current = stone;
        do {
            visit(current);
            current = next_[current];
        } while (current != stone);
    }

    /// Calls `visit` with the head of each chain.
    template <typename Visit> void for_each_chain(Visit&& visit) const {
        for (const Point stone : stones()) {
            if (heads_[stone] == stone) visit(stone);
        }
    }

    /// How many enemy stones `color` has captured.
    int prisoners(Color color) const { return prisoners_[color]; }
    void set_prisoners(const ByColor<int>& prisoners) { prisoners_ = prisoners; }
    /// The point that the simple ko rule forbids to `color` just now.
    std::optional<Point> ko_point(Color color) const {
        if (ko_.color != color || ko_.move.is_pass()) return std::nullopt;
        return ko_.move.point();
    }
    /// Of the stones alone.
    std::uint64_t hash() const { return hash_; }

    /// One of ok, occupied, ko and suicide.
    MoveResult check(Color color, Point point) const;
    bool is_legal(Color color, Point point) const { return check(color, point) == MoveResult::ok; }
    /// The hash that playing on an empty point would give.
    std::uint64_t hash_after(Color color, Point point) const;
    /// The liberties of a stone played on an empty point, counted up to three.
    int liberties_after(Color color, Point point) const;
    /// Whether all neighbours are `color`'s, and the enemy has too few diagonals to cut them apart.
    bool is_eye(Color color, Point point) const;

    /// The point must be empty. A suicide removes its own chain.
    void play(Color color, Move move);

private:
    enum class Cell : std::uint8_t { black, white, empty, border };
    static constexpr Cell cell_of(Color color) { return static_cast<Cell>(color); }

    class Chains;
    Chains chains_around(Point point) const;
    bool touches_chain(Point point, Point head) const;
    bool is_suicide(Color color, Point point) const;
    void merge(Point first, Point second);
    int remove_chain(Point stone);

    BoardSize size_;
    std::uint64_t hash_ = 0;
    PlayedMove ko_;
    ByColor<int> prisoners_;
    ByColor<PointSet> stones_;
    ByPoint<Cell> cells_;
    ByPoint<Point> heads_;                 // Point{} where there is no stone
    ByPoint<Point> next_;                  // each chain is a ring
    ByPoint<std::int16_t> liberty_counts_; // valid at heads
    ByPoint<std::int16_t> chain_sizes_;    // valid at heads
};

} // namespace kosumi
