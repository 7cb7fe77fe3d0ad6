#pragma once

// Matrix products on Intel's matrix unit (AMX). A tile has 16 rows of 16 cells. A cell of a sum is
// a float, and one of a factor is a pair of 16-bit floats.

#include "lanes.hpp"

#include <array>
#include <cstdint>
#include <immintrin.h>

namespace kosumi::training::amx {

using Pair = std::uint32_t;

inline constexpr long side = 16;
inline constexpr long cell_bytes = 4;
inline constexpr long tile_cells = side * side;
/// Sums are computed in squares of 2 x 2 tiles, which have this many rows and columns.
inline constexpr long block = 2 * side;

using Row = Pair __attribute__((vector_size(side * cell_bytes)));
/// A block of 16-bit floats.
using Halves = std::int16_t __attribute__((vector_size(side * cell_bytes)));

/// Two rows of cells, each with a number of `low` and the same one of `high`.
inline std::array<Row, 2> paired(Halves low, Halves high) {
    constexpr Halves first{0, 32, 1, 33, 2,  34, 3,  35, 4,  36, 5,  37, 6,  38, 7,  39,
                           8, 40, 9, 41, 10, 42, 11, 43, 12, 44, 13, 45, 14, 46, 15, 47};
    const auto chosen = [=](Halves places) {
        return reinterpret_cast<Row>(_mm512_permutex2var_epi16(reinterpret_cast<__m512i>(low),
                                                               reinterpret_cast<__m512i>(places),
                                                               reinterpret_cast<__m512i>(high)));
    };
    return {chosen(first), chosen(first + std::int16_t{side})};
}

/// A block of floats.
struct Wholes {
    Lanes low{};
    Lanes high{};

    static Wholes at(const float* from) { return {load(from), load(from + side)}; }

    static Wholes of(Halves values) {
        const std::array<Row, 2> rows = paired(Halves{}, values);
        return {reinterpret_cast<Lanes>(rows[0]), reinterpret_cast<Lanes>(rows[1])};
    }

    Wholes operator+(const Wholes& other) const { return {low + other.low, high + other.high}; }

    void write(float* to) const {
        store(to, low);
        store(to + side, high);
    }

    /// Returns the new total.
    Wholes add_to(float* to) const {
        const Wholes total = *this + at(to);
        total.write(to);
        return total;
    }

    Halves narrowed() const { return reinterpret_cast<Halves>(_mm512_cvtne2ps_pbh(high, low)); }

    /// Narrowed, after a ReLU.
    Halves rectified() const { return narrowed() > 0 ? narrowed() : Halves{}; }

    /// Zero wherever `gate` is.
    Wholes gated_by(Halves gate) const {
        const auto bits = reinterpret_cast<__m512i>(gate);
        const __mmask32 open = _mm512_test_epi16_mask(bits, bits);
        return {_mm512_maskz_mov_ps(static_cast<__mmask16>(open), low),
                _mm512_maskz_mov_ps(static_cast<__mmask16>(open >> side), high)};
    }
};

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

/// Two tiles of a factor.
struct Factor {
    const Pair* first;
    /// Cells from the first tile to the second, and from one row to the next.
    long tile_step = tile_cells;
    long row_step = side;
};

inline void clear_sums() {
    _tile_zero(0);
    _tile_zero(1);
    _tile_zero(2);
    _tile_zero(3);
}

/// GCC does not know that a tile's load reads memory, or that its store writes it.
inline void order_memory() {
    asm volatile("" ::: "memory");
}

/// Adds a product to each of the 2 x 2 sums.
inline void add_products(const Factor& left, const Factor& right) {
    _tile_loadd(4, left.first, left.row_step * cell_bytes);
    _tile_loadd(6, right.first, right.row_step * cell_bytes);
    _tile_dpbf16ps(0, 4, 6);
    _tile_loadd(7, right.first + right.tile_step, right.row_step * cell_bytes);
    _tile_dpbf16ps(1, 4, 7);
    _tile_loadd(5, left.first + left.tile_step, left.row_step * cell_bytes);
    _tile_dpbf16ps(2, 5, 6);
    _tile_dpbf16ps(3, 5, 7);
}

/// Writes all four sums, as 32 rows of 32 floats.
inline void store_sums(float* to) {
    order_memory();
    _tile_stored(0, to, block * cell_bytes);
    _tile_stored(1, to + side, block * cell_bytes);
    _tile_stored(2, to + side * block, block * cell_bytes);
    _tile_stored(3, to + side * block + side, block * cell_bytes);
    order_memory();
}

inline void load_sums(const float* from) {
    order_memory();
    _tile_loadd(0, from, block * cell_bytes);
    _tile_loadd(1, from + side, block * cell_bytes);
    _tile_loadd(2, from + side * block, block * cell_bytes);
    _tile_loadd(3, from + side * block + side, block * cell_bytes);
}

/// Writes a tile, with its rows as columns.
inline void transpose(std::array<Row, side> rows, Pair* to) {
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
#pragma GCC unroll 16
    for (long i = 0; i < side; ++i) *reinterpret_cast<Row*>(to + i * side) = rows[i];
}

} // namespace kosumi::training::amx
