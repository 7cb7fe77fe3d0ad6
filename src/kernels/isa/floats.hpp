#pragma once

#include "kosumi/kernels/float_jobs.hpp"

// The arithmetic in floats, written once for every instruction set; tiles.hpp describes an `Isa`.
// No sum's order depends on the width of a vector, so every kernel gives the same bits.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::kernels {

template <typename Isa> struct InFloats {
    using Floats = typename Isa::Floats;
    using Words = typename Isa::Words;
    static constexpr long lanes = Isa::lanes;

    static Floats all(float value) { return value - Floats{}; }
    static void store(float* place, Floats values) {
        __builtin_memcpy(place, &values, sizeof values);
    }
    static Floats least(Floats a, Floats b) { return a < b ? a : b; }
    static Floats greatest(Floats a, Floats b) { return a > b ? a : b; }

    /// Keeps powers in the range in which an exponential still matters.
    class Clamp {
    public:
        // Concealed, since GCC would turn a comparison with a constant into two slower steps.
        Clamp() {
            Isa::conceal(low_);
            Isa::conceal(high_);
        }
        Floats operator()(Floats x) const {
            return least(greatest(x, Floats(low_)), Floats(high_));
        }

    private:
        typename Isa::Sums low_ = typename Isa::Sums(all(-20));
        typename Isa::Sums high_ = typename Isa::Sums(all(20));
    };

    /// An exponential is a long chain of steps, and the CPU would mostly wait. So several vectors
    /// take each step together.
    static constexpr long together = 4;
    template <long Count> using Batch = Floats[Count];

    /// Sets each vector of the batch to `step(its number)`, before any later step begins.
    template <long Count, typename Step>
    [[gnu::always_inline]] static void set(Batch<Count>& batch, Step step) {
#pragma GCC unroll 4
        for (long v = 0; v < Count; ++v) {
            auto result = typename Isa::Sums(step(v));
            Isa::conceal(result);
            batch[v] = Floats(result);
        }
    }

    /// For powers from -80 to 80. Good to four digits.
    template <long Count> [[gnu::always_inline]] static void exponentiate(Batch<Count>& x) {
        // Adding this leaves the nearest whole number in the lowest bits.
        constexpr float rounder = 12582912.0F;
        Batch<Count> whole;
        Batch<Count> series;
        set(x, [&](long v) { return x[v] * 1.44269504F; });
        set(whole, [&](long v) { return x[v] + rounder; });
        set(x, [&](long v) { return x[v] - (whole[v] - rounder); });
        set(series, [&](long v) { return 0.2426111F + x[v] * 0.0551717F; });
        set(series, [&](long v) { return 0.6932610F + x[v] * series[v]; });
        set(series, [&](long v) { return 0.9999281F + x[v] * series[v]; });
        set(x, [&](long v) { return Floats(Words(series[v]) + (Words(whole[v]) << 23)); });
    }

    template <Activation Kind, long Count>
    [[gnu::always_inline]] static void apply(Batch<Count>& x, const Clamp& clamped) {
        Batch<Count> e;
        if constexpr (Kind == Activation::relu) {
            set(x, [&](long v) { return greatest(x[v], Floats{}); });
        } else if constexpr (Kind == Activation::mish) {
            // x * tanh(log(1 + e^x)), with the logarithm cancelled.
            set(e, [&](long v) { return clamped(x[v]); });
            exponentiate(e);
            set(e, [&](long v) { return e[v] * (e[v] + 2); });
            set(x, [&](long v) { return x[v] * e[v] / (e[v] + 2); });
        } else if constexpr (Kind == Activation::silu) {
            set(e, [&](long v) { return clamped(-x[v]); });
            exponentiate(e);
            set(x, [&](long v) { return x[v] / (1 + e[v]); });
        }
    }

    template <Activation Kind, long Count>
    static void activate_in_batches(const ActivationJob job) {
        const Clamp clamped;
        for (long row = 0; row < job.rows; ++row) {
            const Floats factor = all(job.row_factors != nullptr ? job.row_factors[row] : 1);
            for (long i = 0; i < job.channels; i += Count * lanes) {
                const auto at = [&](const float* table, long v) {
                    return Isa::load(table + i + v * lanes);
                };
                Batch<Count> x;
                set(x, [&](long v) {
                    return at(job.input + row * job.stride, v) * factor * at(job.scale, v) +
                           at(job.bias, v);
                });
                apply<Kind>(x, clamped);
                if (job.gate != nullptr)
                    set(x, [&](long v) { return x[v] * at(job.gate + row * job.stride, v); });
#pragma GCC unroll 4
                for (long v = 0; v < Count; ++v)
                    store(job.output + row * job.channels + i + v * lanes, x[v] * at(job.gain, v));
            }
        }
    }

    template <Activation Kind> static void activate_as(const ActivationJob& job) {
        if constexpr (together * lanes > channel_multiple) {
            if (job.channels % (together * lanes) != 0)
                return activate_in_batches<Kind, channel_multiple / lanes>(job);
        }
        activate_in_batches<Kind, together>(job);
    }

    static void activate(const ActivationJob& job) {
        switch (job.activation) {
        case Activation::identity: return activate_as<Activation::identity>(job);
        case Activation::relu: return activate_as<Activation::relu>(job);
        case Activation::mish: return activate_as<Activation::mish>(job);
        case Activation::silu: return activate_as<Activation::silu>(job);
        }
    }

    static void sum_squares(const float* table, long rows, long channels, float* sums) {
        constexpr long widest = 16;
        for (long row = 0; row < rows; ++row, table += channels) {
            Floats parts[widest / lanes] = {};
            for (long i = 0; i < channels; i += widest) {
                for (long v = 0; v < widest / lanes; ++v) {
                    const Floats x = Isa::load(table + i + v * lanes);
                    parts[v] += x * x;
                }
            }
            float part[widest];
            __builtin_memcpy(part, parts, sizeof part);
            for (long half = widest / 2; half > 0; half /= 2) {
                for (long i = 0; i < half; ++i) part[i] += part[half + i];
            }
            sums[row] = part[0];
        }
    }

    static void sum_rows(const float* const* rows, long count, long channels, float* sum) {
        constexpr long vectors = channel_multiple / lanes;
        for (long i = 0; i < channels; i += channel_multiple) {
            Floats sums[vectors] = {};
            for (long row = 0; row < count; ++row) {
                for (long v = 0; v < vectors; ++v) sums[v] += Isa::load(rows[row] + i + v * lanes);
            }
            for (long v = 0; v < vectors; ++v) store(sum + i + v * lanes, sums[v]);
        }
    }

    /// How many columns one tile of a product has.
    static constexpr long strip = 2 * lanes;

    /// A factor whose rows and columns may lie either way in memory.
    struct Strided {
        const float* first;
        long row_stride;
        long column_stride;
    };

    template <int Rows>
    static void multiply_tile(Strided left, long depth, const float* right, float* output,
                              long columns) {
        Floats sums[Rows][2] = {};
        for (long i = 0; i < depth; ++i, left.first += left.column_stride, right += columns) {
            const Floats factors[2] = {Isa::load(right), Isa::load(right + lanes)};
#pragma GCC unroll 8
            for (long row = 0; row < Rows; ++row) {
                const Floats x = all(left.first[row * left.row_stride]);
                sums[row][0] += x * factors[0];
                sums[row][1] += x * factors[1];
            }
        }
#pragma GCC unroll 8
        for (long row = 0; row < Rows; ++row) {
            store(output + row * columns, sums[row][0]);
            store(output + row * columns + lanes, sums[row][1]);
        }
    }

    /// One strip of a product. `right` and `output` have `columns` floats a row.
    static void multiply_strip(Strided left, long rows, long depth, const float* right,
                               float* output, long columns) {
        // The widest vectors come with twice the registers.
        constexpr long tall = lanes == 16 ? 8 : 4;
        for (; rows >= tall;
             rows -= tall, left.first += tall * left.row_stride, output += tall * columns)
            multiply_tile<tall>(left, depth, right, output, columns);
        for (; rows > 0; --rows, left.first += left.row_stride, output += columns)
            multiply_tile<1>(left, depth, right, output, columns);
    }

    static void multiply(const FloatProductJob& job) {
        for (long i = 0; i < job.columns; i += strip) {
            multiply_strip({job.left, job.left_stride, 1}, job.rows, job.depth, job.right + i,
                           job.output + i, job.columns);
        }
    }

    /// Turns each column of a strip into the numerators of its softmax, and gives their sums. The
    /// strip must have room for one more row.
    static void find_numerators(float* scores, long rows, float (&totals)[strip]) {
        Floats tops[2] = {Isa::load(scores), Isa::load(scores + lanes)};
        for (long row = 1; row < rows; ++row) {
            for (long v = 0; v < 2; ++v)
                tops[v] = greatest(tops[v], Isa::load(scores + row * strip + v * lanes));
        }
        for (long v = 0; v < 2; ++v) store(scores + rows * strip + v * lanes, tops[v]);
        const Clamp clamped;
        Floats sums[2] = {};
        for (long at = 0; at < rows * strip; at += together * lanes) {
            Batch<together> x;
            set(x,
                [&](long v) { return clamped(Isa::load(scores + at + v * lanes) - tops[v % 2]); });
            exponentiate(x);
#pragma GCC unroll 4
            for (long v = 0; v < together; ++v) {
                store(scores + at + v * lanes, x[v]);
                if (at + v * lanes < rows * strip) sums[v % 2] += x[v];
            }
        }
        __builtin_memcpy(totals, sums, sizeof totals);
    }

    /// Each lane of a vector is one query, so that nothing is ever added up across a vector.
    static void attend(const AttentionJob& job) {
        float* const queries = job.scratch;
        float* const means = queries + job.key_length * strip;
        float* const scores = means + job.value_length * strip;
        for (long first = job.first_query; first < job.end_query; first += strip) {
            const long count = job.end_query - first < strip ? job.end_query - first : strip;
            for (long q = 0; q < strip; ++q) {
                const float* const query = job.queries + (first + (q < count ? q : 0)) * job.stride;
                for (long i = 0; i < job.key_length; ++i) queries[i * strip + q] = query[i];
            }
            multiply_strip({job.keys, job.stride, 1}, job.points, job.key_length, queries, scores,
                           strip);
            float totals[strip];
            find_numerators(scores, job.points, totals);
            multiply_strip({job.values, 1, job.stride}, job.value_length, job.points, scores, means,
                           strip);
            for (long q = 0; q < count; ++q) {
                const float share = 1 / totals[q];
                float* const output = job.output + (first + q) * job.output_stride;
                for (long i = 0; i < job.value_length; ++i)
                    output[i] = means[i * strip + q] * share;
            }
        }
    }
};

} // namespace kosumi::kernels
// NOLINTEND(modernize-avoid-c-arrays)
