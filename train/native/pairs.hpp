#pragma once

#include "lanes.hpp"
#include "lookahead.hpp"

#include <immintrin.h>

#include <array>
#include <cstdint>

/// Two 16-bit integers in each 32-bit lane. x86 multiplies them twice as fast as floats.
namespace kosumi::training::pairs {

using Pair = std::uint32_t;
using Pairs = Pair __attribute__((vector_size(sizeof(Lanes))));
using Sums = std::int32_t __attribute__((vector_size(sizeof(Lanes))));
using LoosePairs = Pair __attribute__((vector_size(sizeof(Lanes)), aligned(4)));

inline Pairs load(const Pair* from) {
    return *reinterpret_cast<const LoosePairs*>(from);
}

inline void store(Pair* to, Pairs values) {
    *reinterpret_cast<LoosePairs*>(to) = values;
}

/// The nearest integers, in the low halves. Adding 1.5 * 2^23 leaves them in a float's last bits.
inline Pairs rounded(Lanes values) {
    return reinterpret_cast<Pairs>(values + 12582912.0F);
}

inline Pairs of_low_halves(Pairs first, Pairs second) {
    return (first & 0xffff) | second << 16;
}

inline Pairs of_high_halves(Pairs first, Pairs second) {
    return first >> 16 | (second & 0xffff0000);
}

/// By value: an array whose element is an operand of the assembly would stay in memory.
inline Sums plus_products(Sums sums, Pairs left, Pairs right) {
    // In assembly, because GCC would copy the sums on every round, or gather the additions.
#if defined(__AVX512VNNI__)
    asm("vpdpwssd %2, %1, %0" : "+v"(sums) : "v"(left), "v"(right));
#else
    Sums products;
    asm("vpmaddwd %3, %2, %1; vpaddd %1, %0, %0"
        : "+v"(sums), "=&v"(products)
        : "v"(left), "v"(right));
#endif
    return sums;
}

/// With two vectors of columns, the sums of this many rows stay in registers.
inline constexpr long block_rows = lanes / 2;

/// The columns that are multiplied at once.
inline constexpr long panel = 2 * lanes;

/// The product of left (rows x depth) and right (depth x columns), in pairs along the depth.
struct Product {
    /// A multiple of `block_rows`.
    long rows;
    long depth;
    /// A multiple of 32.
    long columns;
    const Pair* left;
    long row_step;
    long depth_step;
    const Pair* right;
    /// Whether `right` is stored as (columns / panel, depth, panel), which is read in order.
    bool is_right_in_panels;
};

/// Calls `write(row, column, floats)` for each vector of the result.
template <typename Write> void multiply(const Product product, Lookahead& lookahead, Write write) {
    const long right_step = product.is_right_in_panels ? panel : product.columns;
    const long column_step = product.is_right_in_panels ? product.depth : 1;
    for (long column = 0; column < product.columns; column += panel) {
        for (long row = 0; row < product.rows; row += block_rows) {
            const Pair* left = product.left + row * product.row_step;
            const Pair* right = product.right + column * column_step;
            std::array<Sums, 2 * block_rows> sums;
#pragma GCC unroll 16
            for (Sums& sum : sums) sum = Sums{};
            const float* const ahead = lookahead.take(product.depth);
            for (long i = 0; i < product.depth; ++i) {
                __builtin_prefetch(ahead + i * Lookahead::line, 0, 2);
                const Pairs first = load(right);
                const Pairs second = load(right + lanes);
#pragma GCC unroll 8
                for (long r = 0; r < block_rows; ++r) {
                    const Pairs repeated = Pairs{} + left[r * product.row_step];
                    sums[2 * r] = plus_products(sums[2 * r], repeated, first);
                    sums[2 * r + 1] = plus_products(sums[2 * r + 1], repeated, second);
                }
                left += product.depth_step;
                right += right_step;
            }
#pragma GCC unroll 16
            for (long i = 0; i < 2 * block_rows; ++i) {
                write(row + i / 2, column + i % 2 * lanes, __builtin_convertvector(sums[i], Lanes));
            }
        }
    }
}

} // namespace kosumi::training::pairs
