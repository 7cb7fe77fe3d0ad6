#pragma once

#include "lanes.hpp"

#include <array>
#include <utility>

/// Winograd's F(5x5, 3x3): a 5x5 tile of a 3x3 convolution from 49 products instead of 225. Tiles
/// of five waste little of a 9x9, 13x13 or 19x19 board.
namespace kosumi::training::winograd {

inline constexpr long tile = 5;
inline constexpr long filter = 3;
inline constexpr long span = tile + filter - 1;
inline constexpr long products = span * span;

template <long Rows, long Columns> using Matrix = std::array<std::array<float, Columns>, Rows>;

/// Where the polynomials are evaluated. The last point, infinity, is not listed.
inline constexpr std::array<float, span - 1> points{0, 1, -1, 2, -2, 0.5F};

/// Evaluates a polynomial of `Terms` coefficients at every point.
template <long Terms> constexpr Matrix<span, Terms> evaluation() {
    Matrix<span, Terms> powers{};
    for (long row = 0; row < span - 1; ++row) {
        powers[row][0] = 1;
        for (long i = 1; i < Terms; ++i) powers[row][i] = powers[row][i - 1] * points[row];
    }
    powers[span - 1][Terms - 1] = 1;
    return powers;
}

template <long Rows, long Columns>
constexpr Matrix<Columns, Rows> transposed(const Matrix<Rows, Columns>& matrix) {
    Matrix<Columns, Rows> result{};
    for (long i = 0; i < Rows * Columns; ++i) {
        result[i % Columns][i / Columns] = matrix[i / Columns][i % Columns];
    }
    return result;
}

/// Each row has the coefficients of the polynomial that is zero at all the other points.
inline constexpr Matrix<span, span> from_inputs = [] {
    Matrix<span, span> rows{};
    for (long row = 0; row < span; ++row) {
        rows[row][0] = 1;
        for (long other = 0; other < span - 1; ++other) {
            for (long i = span - 1; other != row && i >= 0; --i) {
                rows[row][i] = (i > 0 ? rows[row][i - 1] : 0) - points[other] * rows[row][i];
            }
        }
    }
    return rows;
}();

inline constexpr Matrix<span, filter> from_filter = [] {
    Matrix<span, filter> rows = evaluation<filter>();
    for (long row = 0; row < span - 1; ++row) {
        for (long other = 0; other < span - 1; ++other) {
            for (float& value : rows[row]) value /= other == row ? 1 : points[row] - points[other];
        }
    }
    return rows;
}();

inline constexpr Matrix<span, tile> from_output_gradients = evaluation<tile>();
inline constexpr Matrix<tile, span> to_outputs = transposed<span, tile>(from_output_gradients);
inline constexpr Matrix<span, span> to_input_gradients = transposed<span, span>(from_inputs);

/// Unrolled, so that the zeros and ones of the constant row cost nothing.
template <std::size_t Length>
[[gnu::always_inline]] inline Lanes dot(const std::array<float, Length>& row,
                                        const std::array<Lanes, Length>& values) {
    Lanes sum{};
    bool has_started = false;
#pragma GCC unroll 8
    for (long i = Length - 1; i >= 0; --i) {
        if (row[i] == 0) continue;
        sum = has_started ? sum + row[i] * values[i] : row[i] * values[i];
        has_started = true;
    }
    return sum;
}

/// Applies `Transform` down the columns and along the rows of a square, whose entries come from
/// `read(row, column)` and go to `write(row, column, value)`.
template <const auto& Transform, typename Read, typename Write>
[[gnu::always_inline]] inline void transform_square(Read read, Write write) {
    constexpr long outputs = Transform.size();
    constexpr long inputs = Transform[0].size();
    std::array<std::array<Lanes, inputs>, outputs> half_done;
    for (long x = 0; x < inputs; ++x) {
        std::array<Lanes, inputs> column;
#pragma GCC unroll 8
        for (long y = 0; y < inputs; ++y) column[y] = read(y, x);
#pragma GCC unroll 8
        for (long y = 0; y < outputs; ++y) half_done[y][x] = dot(Transform[y], column);
    }
    for (long y = 0; y < outputs; ++y) {
        const std::array<Lanes, inputs> row = half_done[y];
#pragma GCC unroll 8
        for (long x = 0; x < outputs; ++x) write(y, x, dot(Transform[x], row));
    }
}

} // namespace kosumi::training::winograd
