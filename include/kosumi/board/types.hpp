#pragma once

#include "kosumi/board/board_size.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kosumi {

enum class Color : std::uint8_t { black, white };

inline constexpr std::array both_colors{Color::black, Color::white};

constexpr Color opponent(Color color) {
    return color == Color::black ? Color::white : Color::black;
}

/// Turns a quantity for Black into the same quantity for `color`, and back.
constexpr int sign(Color color) {
    return color == Color::black ? 1 : -1;
}

template <typename T> class ByColor {
public:
    constexpr T& operator[](Color color) { return values_[static_cast<std::size_t>(color)]; }
    constexpr const T& operator[](Color color) const {
        return values_[static_cast<std::size_t>(color)];
    }
    bool operator==(const ByColor&) const = default;

private:
    std::array<T, 2> values_{};
};

/// An intersection. Column 0 is A and row 0 is the bottom row.
///
/// Every board size shares one grid with a border all round, so that looking at a neighbour needs
/// no bounds check. One border column serves as both the right edge and the next row's left edge.
class Point {
public:
    static constexpr int stride = max_board_size + 1;
    static constexpr int grid_size = (max_board_size + 2) * stride + 1;

    /// A point of the border, which is on no board.
    constexpr Point() = default;

    static constexpr Point at(int column, int row) {
        return from_index((row + 1) * stride + column + 1);
    }
    static constexpr Point from_index(int index) {
        Point point;
        point.index_ = static_cast<std::uint16_t>(index);
        return point;
    }

    constexpr int index() const { return index_; }
    constexpr int column() const { return index_ % stride - 1; }
    constexpr int row() const { return index_ / stride - 1; }

    constexpr std::array<Point, 4> neighbors() const {
        return {shifted(-stride), shifted(-1), shifted(1), shifted(stride)};
    }
    constexpr std::array<Point, 4> diagonals() const {
        return {shifted(-stride - 1), shifted(-stride + 1), shifted(stride - 1),
                shifted(stride + 1)};
    }

    constexpr bool operator==(const Point&) const = default;

private:
    constexpr Point shifted(int offset) const { return from_index(index_ + offset); }

    std::uint16_t index_ = 0;
};

template <typename T> class ByPoint {
public:
    constexpr T& operator[](Point point) {
        return values_[static_cast<std::size_t>(point.index())];
    }
    constexpr const T& operator[](Point point) const {
        return values_[static_cast<std::size_t>(point.index())];
    }
    /// The values of all the grid's points before `end`.
    constexpr std::span<T> first(Point end) { return std::span{values_}.first(end.index()); }
    constexpr void fill(const T& value) { values_.fill(value); }
    bool operator==(const ByPoint&) const = default;

private:
    std::array<T, Point::grid_size> values_{};
};

/// A stone's point, or a pass.
class Move {
public:
    constexpr Move() = default;
    constexpr Move(Point point) : point_{point} {} // NOLINT(google-explicit-constructor)
    static constexpr Move pass() { return {}; }

    constexpr bool is_pass() const { return point_ == Point{}; }
    /// For a pass this is a border point, so a ByPoint table has a slot for every move.
    constexpr Point point() const { return point_; }

    constexpr bool operator==(const Move&) const = default;

private:
    Point point_;
};

struct PlayedMove {
    Color color = Color::black;
    Move move;

    constexpr bool operator==(const PlayedMove&) const = default;
};

enum class MoveResult { ok, occupied, suicide, ko, superko, game_too_long };

} // namespace kosumi
