#pragma once

#include <algorithm>
#include <compare>

namespace kosumi {

inline constexpr int min_board_size = 2;
inline constexpr int max_board_size = 19;
inline constexpr int max_board_area = max_board_size * max_board_size;

/// How many columns and rows a board has. One number stands for a square board, as it does in Go.
class BoardSize {
public:
    constexpr BoardSize() = default;
    constexpr BoardSize(int side) : BoardSize{side, side} {} // NOLINT(google-explicit-constructor)
    constexpr BoardSize(int columns, int rows) : columns_{columns}, rows_{rows} {}

    constexpr int columns() const { return columns_; }
    constexpr int rows() const { return rows_; }
    constexpr int area() const { return columns_ * rows_; }
    constexpr bool is_square() const { return columns_ == rows_; }
    constexpr int shorter_side() const { return std::min(columns_, rows_); }
    constexpr int longer_side() const { return std::max(columns_, rows_); }
    constexpr BoardSize transposed() const { return {rows_, columns_}; }
    /// Whether Kosumi can play on such a board.
    constexpr bool is_supported() const {
        return shorter_side() >= min_board_size && longer_side() <= max_board_size;
    }
    /// Both count from 0.
    constexpr bool contains(long long column, long long row) const {
        return column >= 0 && column < columns_ && row >= 0 && row < rows_;
    }

    /// The side of the square board with the nearest area. Whatever was tuned on square boards,
    /// such as ranks and the use of time, treats an oblong board as that one.
    constexpr int mean_side() const {
        int side = shorter_side();
        while (side * (side + 1) < area()) ++side;
        return side;
    }
    /// A different number below 1024 for each size, and the side for a square one. The names of
    /// saved games depend on it, so it must never change.
    constexpr int code() const { return is_square() ? columns_ : columns_ + 32 * rows_; }
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
    constexpr auto operator<=>(const BoardSize&) const = default;

private:
    int columns_ = max_board_size;
    int rows_ = max_board_size;
};

} // namespace kosumi
