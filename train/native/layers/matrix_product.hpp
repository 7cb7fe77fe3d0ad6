#pragma once

#include "lanes.hpp"

#include <array>

namespace kosumi::training {

inline constexpr long panel = 16;

/// result (rows x columns) = left (rows x depth) * right (depth x columns), for matrices that fit
/// the cache. The columns are a multiple of 16.
struct MatrixProduct {
    long rows;
    long depth;
    long columns;
    const float* left;
    /// Whether `left` is stored as depth x rows.
    bool is_left_transposed;
    const float* right;
    /// Whether `right` is stored as (columns / 16, depth, 16), which is read in order.
    bool is_right_in_panels;
    float* result;
    bool accumulates;
};

template <long Rows, long Vectors>
void multiply_block(const MatrixProduct& product, long row, long column) {
    const long row_step = product.is_left_transposed ? 1 : product.depth;
    const long depth_step = product.is_left_transposed ? product.rows : 1;
    const long columns = product.columns;
    const float* left = product.left + row * row_step;
    const long right_step = product.is_right_in_panels ? panel : columns;
    const long panel_step = product.is_right_in_panels ? panel * product.depth : panel;
    const float* right = product.right + column / panel * panel_step + column % panel;
    float* const result = product.result + row * columns + column;

    // The teacher's filters are too large for any cache.
    const long ahead = panel * product.depth * (Vectors * lanes > panel ? 2 : 1);

    std::array<Lanes, Rows * Vectors> sums;
#pragma GCC unroll 16
    for (long i = 0; i < Rows * Vectors; ++i) {
        sums[i] = product.accumulates ? load(result + i / Vectors * columns + i % Vectors * lanes)
                                      : Lanes{};
    }
#pragma GCC unroll 2
    for (long left_to_do = product.depth; left_to_do > 0; --left_to_do) {
#pragma GCC unroll 16
        for (long i = 0; i < Rows * Vectors; ++i) {
            const long offset = i % Vectors * lanes;
            sums[i] += left[i / Vectors * row_step] *
                       load(right + offset / panel * panel_step + offset % panel);
        }
        __builtin_prefetch(right + ahead, 0, 2);
        left += depth_step;
        right += right_step;
    }
#pragma GCC unroll 16
    for (long i = 0; i < Rows * Vectors; ++i) {
        store(result + i / Vectors * columns + i % Vectors * lanes, sums[i]);
    }
}

template <long Vectors> void multiply_columns(const MatrixProduct& product, long column) {
    long row = 0;
    // Six rows fill the registers. Four still hide the latency, so eight are taken as two fours.
    for (; row + 6 <= product.rows && row + 8 != product.rows; row += 6) {
        multiply_block<6, Vectors>(product, row, column);
    }
    for (; row + 4 <= product.rows; row += 4) multiply_block<4, Vectors>(product, row, column);
    for (; row < product.rows; ++row) multiply_block<1, Vectors>(product, row, column);
}

inline void multiply(const MatrixProduct& product) {
    long column = 0;
    for (; column + 2 * lanes <= product.columns; column += 2 * lanes) {
        multiply_columns<2>(product, column);
    }
    if (column < product.columns) multiply_columns<1>(product, column);
}

} // namespace kosumi::training
