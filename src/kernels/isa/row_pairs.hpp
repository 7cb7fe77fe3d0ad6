#pragma once

#include "tiles.hpp"

// Winograd's method, which gets two rows of outputs from four products instead of six. With the
// rows of inputs d0 to d3 and those of weights g0 to g2:
//   m0 = (d0 - d2) * g0             m1 = (d1 + d2) * (g0 + g1 + g2)
//   m3 = (d3 - d1) * g2             m2 = (d2 - d1) * (g0 - g1 + g2)
// The outputs are exactly m0 + (m1 + m2) / 2 and m3 + (m1 - m2) / 2. The inputs gain a bit.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::kernels {

/// The offsets bring the sums and the differences of inputs into the range that `Isa` multiplies.
template <typename Isa, int SumOffset, int DifferenceOffset> class InRowPairs {
public:
    InRowPairs(const ConvJob& job, const PairedJob& paired) : job_{job}, paired_{paired} {}

    void convolve() {
        for (long y = 0; y + 1 < job_.rows; y += 2) {
            transform_rows(y);
            for_each_tile<Isa>(job_.outputs, job_.columns,
                               [&]<int Vectors, int Pixels>(long output, long x) {
                                   this->template convolve_tile<Vectors, Pixels>(output, x, y);
                               });
        }
        if (job_.rows % 2 != 0) convolve_row<Isa>(job_, job_.rows - 1);
    }

private:
    using Sums = typename Isa::Sums;
    using Words = typename Isa::Words;
    using Run = std::uint8_t __attribute__((vector_size(narrow_run), aligned(1), may_alias));

    void transform_rows(long y) {
        const long stride = (job_.columns + 1L) * job_.inputs;
        const std::uint8_t* const top = job_.input + (y - 1) * stride - job_.inputs;
        for (long at = 0, end = stride + job_.inputs; at < end; at += narrow_run) {
            Run d[4];
#pragma GCC unroll 4
            for (long i = 0; i < 4; ++i)
                d[i] = *reinterpret_cast<const Run*>(top + i * stride + at);
            *reinterpret_cast<Run*>(rows_[0] + at) = d[0] - d[2] + std::uint8_t{DifferenceOffset};
            *reinterpret_cast<Run*>(rows_[1] + at) =
                d[1] + d[2] + static_cast<std::uint8_t>(SumOffset);
            *reinterpret_cast<Run*>(rows_[2] + at) = d[2] - d[1] + std::uint8_t{DifferenceOffset};
            *reinterpret_cast<Run*>(rows_[3] + at) = d[3] - d[1] + std::uint8_t{DifferenceOffset};
        }
    }

    /// Each product is added on top of what its output needs from the others, so that the tile
    /// stays in registers and only one other has to wait in memory.
    template <int Vectors, int Pixels>
    [[gnu::noinline]] void convolve_tile(long output, long x, long y) const {
        // m1 and m2 start from numbers that cancel all four products' offsets in both outputs.
        Words starts[2][Vectors];
        for (long v = 0; v < Vectors; ++v) {
            const auto excess = [&](long m) {
                Words words;
                __builtin_memcpy(&words,
                                 paired_.excess + m * job_.outputs + output + v * Isa::lanes,
                                 sizeof words);
                return words * (m == 1 ? SumOffset : DifferenceOffset);
            };
            starts[0][v] = -excess(0) - excess(1) - excess(3);
            starts[1][v] = excess(3) - excess(2) - excess(0);
        }
        Sums sums[Pixels][Vectors];
        Words waiting[Pixels][Vectors];
        for_each_sum(sums, [&](Sums& sum, int, int v) { sum = Sums(starts[0][v]); });
        add_product(sums, 1, output, x);
        for_each_sum(sums, [&](Sums& sum, int p, int v) {
            waiting[p][v] = Words(sum);
            sum = Sums(starts[1][v]);
        });
        asm("" : "+m"(waiting));
        add_product(sums, 2, output, x);
        for_each_sum(sums, [&](Sums& sum, int p, int v) {
            const Words half_of_both = (waiting[p][v] + Words(sum)) >> 1;
            waiting[p][v] = half_of_both - Words(sum);
            sum = Sums(half_of_both);
        });
        asm("" : "+m"(waiting));
        add_product(sums, 0, output, x);
        finish_tile<Isa>(job_, sums, output, y * (job_.columns + 1) + x);
        for_each_sum(sums, [&](Sums& sum, int p, int v) { sum = Sums(waiting[p][v]); });
        add_product(sums, 3, output, x);
        finish_tile<Isa>(job_, sums, output, (y + 1) * (job_.columns + 1) + x);
    }

    template <int Vectors, int Pixels>
    [[gnu::always_inline]] void add_product(Sums (&sums)[Pixels][Vectors], long m, long output,
                                            long x) const {
        const long inputs = job_.inputs;
        const long length = 3 * inputs;
        const std::int8_t* const weights = first_weights(paired_.weights, 4 * length, output);
        if constexpr (!adds_in_16_bits<Isa>) conceal_tile<Isa>(sums);
        add_inputs<Isa>(sums, rows_[m] + x * inputs, length, inputs, weights + m * length * 16,
                        4 * length * 16);
        if constexpr (!adds_in_16_bits<Isa>) conceal_tile<Isa>(sums);
    }

    template <int Vectors, int Pixels, typename Visit>
    [[gnu::always_inline]] static void for_each_sum(Sums (&sums)[Pixels][Vectors], Visit visit) {
#pragma GCC unroll 32
        for (int i = 0; i < Pixels * Vectors; ++i)
            visit(sums[i / Vectors][i % Vectors], i / Vectors, i % Vectors);
    }

    const ConvJob& job_;
    const PairedJob& paired_;
    alignas(64) std::uint8_t rows_[4][(most_paired_size + 2) * most_paired_inputs];
};

} // namespace kosumi::kernels
// NOLINTEND(modernize-avoid-c-arrays)
