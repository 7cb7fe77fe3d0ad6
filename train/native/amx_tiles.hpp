#pragma once

// Matrix products on Intel's matrix unit (AMX). A tile has 16 rows of 16 cells. A cell of a sum is
// a float, and one of a factor is a pair of 16-bit floats.

#include <array>
#include <cstdint>
#include <immintrin.h>

namespace kosumi::training::amx {

using Pair = std::uint32_t;

inline constexpr long side = 16;
inline constexpr long cell_bytes = 4;

using Row = Pair __attribute__((vector_size(side * cell_bytes)));

/// Holds this thread's tile registers.
class TileRegisters {
public:
    TileRegisters() {
        struct alignas(64) {
            std::array<std::uint8_t, 16> palette{1};
            std::array<std::uint16_t, 16> row_bytes{64, 64, 64, 64, 64, 64, 64, 64};
            std::array<std::uint8_t, 16> rows{16, 16, 16, 16, 16, 16, 16, 16};
        } static constexpr shapes;
        _tile_loadconfig(&shapes);
    }
    TileRegisters(const TileRegisters&) = delete;
    TileRegisters& operator=(const TileRegisters&) = delete;
    ~TileRegisters() { _tile_release(); }
};

/// Two tiles of a factor. The second is null at the edge of a matrix.
struct Factor {
    const Pair* first;
    const Pair* second;
    /// Cells from one row to the next.
    long row_step;
    /// Cells from one tile to the next that belongs to the same sum.
    long tile_step;
};

inline void clear_sums() {
    _tile_zero(0);
    _tile_zero(1);
    _tile_zero(2);
    _tile_zero(3);
}

/// Adds `count` products to each of the 2 x 2 sums.
inline void add_products(const Factor& left, const Factor& right, long count) {
    // GCC does not know that a tile's load reads memory.
    asm volatile("" ::: "memory");
    for (long i = 0; i < count; ++i) {
        _tile_loadd(4, left.first + i * left.tile_step, left.row_step * cell_bytes);
        _tile_loadd(6, right.first + i * right.tile_step, right.row_step * cell_bytes);
        _tile_dpbf16ps(0, 4, 6);
        if (right.second != nullptr) {
            _tile_loadd(7, right.second + i * right.tile_step, right.row_step * cell_bytes);
            _tile_dpbf16ps(1, 4, 7);
        }
        if (left.second == nullptr) continue;
        _tile_loadd(5, left.second + i * left.tile_step, left.row_step * cell_bytes);
        _tile_dpbf16ps(2, 5, 6);
        if (right.second != nullptr) _tile_dpbf16ps(3, 5, 7);
    }
}

/// Writes all four sums, as 32 rows of 32 floats.
inline void store_sums(float* to, long row_step) {
    _tile_stored(0, to, row_step * cell_bytes);
    _tile_stored(1, to + side, row_step * cell_bytes);
    _tile_stored(2, to + side * row_step, row_step * cell_bytes);
    _tile_stored(3, to + side * row_step + side, row_step * cell_bytes);
}

inline void load_sums(const float* from, long row_step) {
    asm volatile("" ::: "memory");
    _tile_loadd(0, from, row_step * cell_bytes);
    _tile_loadd(1, from + side, row_step * cell_bytes);
    _tile_loadd(2, from + side * row_step, row_step * cell_bytes);
    _tile_loadd(3, from + side * row_step + side, row_step * cell_bytes);
}

/// Rounds 16 floats to 16 bits each.
inline __m256i narrowed(__m512 values) {
    return reinterpret_cast<__m256i>(_mm512_cvtneps_pbh(values));
}

inline __m512i paired(__m512 low, __m512 high) {
    using Halves = std::uint16_t __attribute__((vector_size(side * 2)));
    const auto widened = [](__m512 values) {
        return __builtin_convertvector(reinterpret_cast<Halves>(narrowed(values)), Row);
    };
    return reinterpret_cast<__m512i>(widened(low) | widened(high) << 16);
}

/// Copies a tile, with its rows as columns.
inline void transpose(const Pair* from, long from_step, Pair* to, long to_step) {
    std::array<Row, side> rows;
    for (long i = 0; i < side; ++i) rows[i] = *reinterpret_cast<const Row*>(from + i * from_step);
        // Four perfect shuffles swap the four bits of the row with those of the column.
#pragma GCC unroll 4
    for (int round = 0; round < 4; ++round) {
        const std::array<Row, side> old = rows;
#pragma GCC unroll 8
        for (long i = 0; i < side / 2; ++i) {
            rows[2 * i] = __builtin_shufflevector(old[i], old[i + 8], 0, 16, 1, 17, 2, 18, 3, 19, 4,
                                                  20, 5, 21, 6, 22, 7, 23);
            rows[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 8], 8, 24, 9, 25, 10, 26, 11,
                                                      27, 12, 28, 13, 29, 14, 30, 15, 31);
        }
    }
    for (long i = 0; i < side; ++i) *reinterpret_cast<Row*>(to + i * to_step) = rows[i];
}

} // namespace kosumi::training::amx
