#pragma once

#include "floats.hpp"
#include "tiles.hpp"

// A RoundedConvJob in three steps: round the tiles' inputs to bytes, multiply them with the loop of
// tiles.hpp, and turn the sums back into floats.
//
// Winograd's method works along the rows and then along the columns. In one direction, with the
// inputs d0 to d3 and the weights g0 to g2:
//   m0 = (d0 - d2) * g0             m1 = (d1 + d2) * (g0 + g1 + g2) / 2
//   m3 = (d3 - d1) * g2             m2 = (d2 - d1) * (g0 - g1 + g2) / 2
// The two outputs are m0 + m1 + m2 and m3 + m1 - m2.
// NOLINTBEGIN(modernize-avoid-c-arrays): std::array would be shared; see conv_job.hpp.
namespace kosumi::kernels {

/// `Products` is 1 or `winograd_products`.
template <typename Isa, int Products, int Run> class RoundedConv {
public:
    explicit RoundedConv(const RoundedConvJob& job)
        : job_{job}, stride_{job.inputs + (job.inputs % 512 == 0 ? 64 : 0)} {}

    void convolve() {
        if constexpr (Products == 1) {
            for (long point = 0; point < job_.tiles; ++point) round_point(point);
        } else {
            round_tiles();
        }
        for (long output = job_.first_output; output < job_.end_output; output += vectors * lanes) {
            for (long product = 0; product < Products; ++product) multiply(output, product);
            finish_tiles(output);
        }
    }

private:
    using Floats = typename Isa::Floats;
    using Sums = typename Isa::Sums;
    using Words = typename Isa::Words;
    using Math = InFloats<Isa>;
    static constexpr long lanes = Isa::lanes;
    static constexpr int vectors = Isa::vectors;
    static constexpr long result_stride = (Products == 1 ? 1 : Products + 1L) * vectors;
    static constexpr bool has_signed_inputs = lowest_byte<Isa>() < 0;

    /// A byte `b`, from 0 to 255, stands for `middle + step * (b - 128)`.
    struct Steps {
        float middle;
        float step;
    };

    /// Where a tile's outputs go. The steps to its other points are zero where it has none.
    struct Place {
        float* corner;
        long right;
        long down;
    };

    class Range {
    public:
        void include(Floats values) {
            low_ = Math::least(low_, values);
            high_ = Math::greatest(high_, values);
        }
        float low() const { return -top<sizeof(Floats)>(-low_); }
        float high() const { return top<sizeof(Floats)>(high_); }

    private:
        template <int Bytes, typename Vector> static float top(Vector values) {
            if constexpr (Bytes == 16) {
                const float a = values[0] > values[1] ? values[0] : values[1];
                const float b = values[2] > values[3] ? values[2] : values[3];
                return a > b ? a : b;
            } else {
                // NOLINTNEXTLINE(modernize-use-using): GCC would drop the attribute.
                typedef float Half __attribute__((vector_size(Bytes / 2)));
                Half halves[2];
                __builtin_memcpy(halves, &values, Bytes);
                return top<Bytes / 2, Half>(halves[0] > halves[1] ? halves[0] : halves[1]);
            }
        }

        Floats low_{};
        Floats high_{};
    };

    // The scratch holds the tiles' bytes, four rows of floats, the excess, and the results.
    std::uint8_t* bytes_of(long tile, long product) const {
        return job_.scratch + (product * job_.tiles + tile) * stride_;
    }
    float* spare_floats() const {
        return reinterpret_cast<float*>(job_.scratch + stride_ * Products * most_tiles);
    }
    Sums* excess() const { return reinterpret_cast<Sums*>(spare_floats() + 4 * job_.inputs); }
    /// [product][vector]
    Floats* results_of(long tile) const {
        return reinterpret_cast<Floats*>(spare_floats() + 6 * job_.inputs) + tile * result_stride;
    }

    struct Rounding {
        float low;
        float scale;
    };

    [[gnu::always_inline]] Rounding choose_steps(const Range& range, long tile, long product) {
        const float low = range.low();
        // The floor keeps a row of zeros from being divided by zero.
        const float step = (range.high() - low) * (1.0F / 255) + 1e-20F;
        steps_[product][tile] = {low + 128 * step, step};
        return {low, 1 / step};
    }

    [[gnu::always_inline]] void round_row(const float* row, Rounding rounding, long tile,
                                          long product) {
        const auto [low, scale] = rounding;
        std::uint8_t* const bytes = bytes_of(tile, product);
        const long inputs = job_.inputs;
        for (long i = 0; i < inputs; i += channel_multiple) {
            Floats values[channel_multiple / lanes];
#pragma GCC unroll 8
            for (long v = 0; v < channel_multiple / lanes; ++v)
                values[v] = (Isa::load(row + i + v * lanes) - low) * scale;
            if constexpr (requires { Isa::store_bytes; }) {
                Isa::store_bytes(bytes + i, values);
            } else {
#pragma GCC unroll 8
                for (long v = 0; v < channel_multiple / lanes; ++v)
                    Isa::store_activations(bytes + i + v * lanes, values[v], Math::all(255));
            }
        }
        if constexpr (has_signed_inputs) {
            for (long i = 0; i < inputs; ++i) bytes[i] ^= 0x80;
        }
    }

    void round_point(long tile) {
        const float* const row = job_.input + (job_.first_tile + tile) * job_.inputs;
        places_[tile] = {job_.output + (job_.first_tile + tile) * job_.outputs, 0, 0};
        Range range;
        for (long i = 0; i < job_.inputs; i += lanes) range.include(Isa::load(row + i));
        round_row(row, choose_steps(range, tile, 0), tile, 0);
    }

    /// On a board of odd size, a tile at the right or the lower edge needs only 12 products. Those
    /// at the right are put first, and those below come last anyway, so that they can be left out.
    [[gnu::noinline]] void round_tiles() {
        const long across = (job_.columns + 1) / 2;
        long tile = 0;
        for (int round = 0; round < 2; ++round) {
            const bool takes_narrow = round == 0;
            for (long number = job_.first_tile; number < job_.first_tile + job_.tiles; ++number) {
                const long top = number / across * 2 - 1;
                const long left = number % across * 2 - 1;
                const bool is_flat = top + 2 == job_.rows;
                if (takes_narrow != (left + 2 == job_.columns && !is_flat)) continue;
                narrow_tiles_ += takes_narrow ? 1 : 0;
                flat_tiles_ += is_flat ? 1 : 0;
                round_tile(tile++, top, left);
            }
        }
    }

    void round_tile(long tile, long top, long left) {
        places_[tile] = {job_.output + ((top + 1) * job_.columns + left + 1) * job_.outputs,
                         left + 2 < job_.columns ? job_.outputs : 0,
                         top + 2 < job_.rows ? job_.columns * job_.outputs : 0};
        const float* points[4][4];
        for (long y = top; y < top + 4; ++y) {
            for (long x = left; x < left + 4; ++x) {
                const bool is_on_board = y >= 0 && y < job_.rows && x >= 0 && x < job_.columns;
                points[y - top][x - left] =
                    is_on_board ? job_.input + (y * job_.columns + x) * job_.inputs : job_.zeros;
            }
        }
        round_products<false>(points[0], points[2], tile, 0);
        round_products<true>(points[1], points[2], tile, 4);
        round_products<false>(points[2], points[1], tile, 8);
        if (places_[tile].down != 0) round_products<false>(points[3], points[1], tile, 12);
    }

    /// The four products that start from the sum or the difference of two rows of points.
    template <bool Adds>
    void round_products(const float* const (&first)[4], const float* const (&second)[4], long tile,
                        long first_product) {
        const long inputs = job_.inputs;
        float* const rows = spare_floats();
        const float* const points[2][4] = {{first[0], first[1], first[2], first[3]},
                                           {second[0], second[1], second[2], second[3]}};
        Range ranges[4];
        Rounding roundings[4];
        for (long i = 0; i < inputs; i += lanes) {
            Floats d[4];
#pragma GCC unroll 4
            for (long x = 0; x < 4; ++x) {
                const Floats a = Isa::load(points[0][x] + i);
                const Floats b = Isa::load(points[1][x] + i);
                d[x] = Adds ? a + b : a - b;
            }
            const Floats factors[4] = {d[0] - d[2], d[1] + d[2], d[2] - d[1], d[3] - d[1]};
#pragma GCC unroll 4
            for (long m = 0; m < 4; ++m) {
                Math::store(rows + m * inputs + i, factors[m]);
                ranges[m].include(factors[m]);
            }
        }
#pragma GCC unroll 4
        for (long m = 0; m < 4; ++m)
            roundings[m] = choose_steps(ranges[m], tile, first_product + m);
        for (long m = 0; m < 4; ++m)
            round_row(rows + m * inputs, roundings[m], tile, first_product + m);
    }

    /// The weights of one product for `vectors` of outputs, and what goes with them.
    struct Panel {
        const std::int8_t* weights;
        /// From the weights of 16 outputs to those of the next.
        long group_bytes;
        Floats steps[vectors];
        Floats sums[vectors];
        long output;
        long product;
    };

    /// Each weight comes from main memory, so the next panel is fetched while this one is used. A
    /// burst of requests would stall the CPU, so they are spread out.
    struct Lookahead {
        std::uintptr_t address;
        /// In bytes, for each four inputs that are multiplied.
        long step;

        [[gnu::always_inline]] void fetch(long bytes, long group_bytes) {
            for (long group = 0; group < vectors * lanes / 16; ++group) {
                // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie past the weights.
                __builtin_prefetch(reinterpret_cast<const void*>(address + group * group_bytes));
            }
            address += bytes;
        }
    };

    /// For each run, minus its product with bytes of 128. A sum that starts from this ends
    /// within 16 bits, whatever it overflows to on the way.
    void find_excess(const Panel& panel) const {
        const std::uint8_t middles[4] = {128, 128, 128, 128};
        const std::int8_t* const weights = panel.weights;
        const long group_bytes = panel.group_bytes;
        Sums* place = excess();
        for (long at = 0, end = job_.inputs; at < end; at += Run) {
            Sums narrow[1][vectors];
            add_quad<Isa, true>(narrow, middles, 0, weights + at * 16, group_bytes);
#pragma GCC unroll 16
            for (long i = 4; i < Run; i += 4)
                add_quad<Isa, false>(narrow, middles, 0, weights + (at + i) * 16, group_bytes);
            for (long v = 0; v < vectors; ++v) *place++ = Isa::negated(narrow[0][v]);
        }
    }

    /// The sums of the weights times the bytes less 128.
    template <int Tiles>
    [[gnu::always_inline]] void find_sums(Sums (&sums)[Tiles][vectors], const Panel& panel,
                                          const std::uint8_t* bytes, Lookahead& ahead) const {
        constexpr bool starts_from_zero = adds_in_16_bits<Isa> || has_signed_inputs;
#pragma GCC unroll 4
        for (long v = 0; v < vectors; ++v) {
            const Words start =
                starts_from_zero ? Words{} : __builtin_convertvector(panel.sums[v] * -128, Words);
#pragma GCC unroll 16
            for (long t = 0; t < Tiles; ++t) sums[t][v] = Sums(start);
        }
        const long inputs = job_.inputs;
        const long stride = stride_;
        const std::int8_t* const weights = panel.weights;
        const long group_bytes = panel.group_bytes;
        conceal_tile<Isa>(sums);
        if constexpr (adds_in_16_bits<Isa>) {
            for (long left = ahead.step * inputs / 4; left > 0; left -= 64)
                ahead.fetch(left < 64 ? left : 64, group_bytes);
            const Sums* starts = excess();
#pragma GCC unroll 1
            for (long at = 0; at < inputs; at += Run, starts += vectors)
                add_run<Isa, Run, true>(sums, bytes + at, stride, weights + at * 16, group_bytes,
                                        starts);
        } else {
#pragma GCC unroll 1
            for (long at = 0; at < inputs; at += 4) {
                ahead.fetch(ahead.step, group_bytes);
                add_quad<Isa, false>(sums, bytes + at, stride, weights + at * 16, group_bytes);
            }
        }
        conceal_tile<Isa>(sums);
    }

    /// A tile's outputs lie in rows far apart, which the CPU does not foresee.
    [[gnu::always_inline]] void prefetch_outputs(const Panel& panel, long tile) const {
        if (panel.product % 4 != 1 % Products) return;
        const Place place = places_[tile];
        const float* const point = place.corner + (panel.product & 4 ? place.right : 0) +
                                   (panel.product & 8 ? place.down : 0) + panel.output;
        for (long i = 0; i < vectors * lanes; i += 16) __builtin_prefetch(point + i);
    }

    /// `count` times `Tiles` tiles.
    template <int Tiles>
    [[gnu::noinline]] void multiply_tiles(const Panel& panel, long tile, long count,
                                          Lookahead& lookahead) const {
        Lookahead ahead = lookahead;
        for (; count > 0; --count, tile += Tiles) {
            for (long t = 0; t < Tiles; ++t) prefetch_outputs(panel, tile + t);
            Sums sums[Tiles][vectors];
            find_sums(sums, panel, bytes_of(tile, panel.product), ahead);
            Floats* const results = results_of(tile) + panel.product * vectors;
            const Steps* const steps = &steps_[panel.product][tile];
#pragma GCC unroll 16
            for (long t = 0; t < Tiles; ++t) {
                const Steps own = steps[t];
#pragma GCC unroll 4
                for (long v = 0; v < vectors; ++v) {
                    const Floats sum = __builtin_convertvector(Words(sums[t][v]), Floats);
                    results[t * result_stride + v] =
                        (sum * own.step + panel.sums[v] * own.middle) * panel.steps[v];
                }
            }
        }
        lookahead = ahead;
    }

    void multiply(long output, long product) const {
        const long length = Products * job_.inputs;
        Panel panel{first_weights(job_.weights, length, output) + product * job_.inputs * 16,
                    length * 16,
                    {},
                    {},
                    output,
                    product};
        for (long v = 0; v < vectors; ++v) {
            const long channel = output + v * lanes;
            const float* const steps =
                job_.steps_and_sums + (channel / 16 * Products + product) * 32 + channel % 16;
            panel.steps[v] = Isa::load(steps);
            panel.sums[v] = Isa::load(steps + 16);
            __builtin_prefetch(steps + 32);
            __builtin_prefetch(steps + 48);
        }
        const long first = product % 4 == 3 ? narrow_tiles_ : 0;
        const long tiles = job_.tiles - first - (product / 4 == 3 ? flat_tiles_ : 0);
        if (tiles == 0) return;
        if constexpr (adds_in_16_bits<Isa>) find_excess(panel);

        // As in `for_each_segment`, but each length is called once.
        const long segments = (tiles + Isa::pixels - 1) / Isa::pixels;
        const long shorter = tiles / segments;
        const long longer_ones = tiles % segments;
        const long further_groups = product + 1 == Products ? vectors * lanes / 16 - 1 : 0;
        Lookahead ahead{reinterpret_cast<std::uintptr_t>(panel.weights) + 16 * job_.inputs +
                            further_groups * panel.group_bytes,
                        (64 + segments - 1) / segments};
        auto visit = [&]<int, int Tiles>(long count, long tile) {
            this->template multiply_tiles<Tiles>(panel, tile, count, ahead);
        };
        if (longer_ones > 0)
            visit_tile<vectors, Isa::pixels>(visit, longer_ones, first, shorter + 1);
        visit_tile<vectors, Isa::pixels>(visit, segments - longer_ones,
                                         first + longer_ones * (shorter + 1), shorter);
    }

    [[gnu::always_inline]] void finish(long output, long tile) const {
        const Place place = places_[tile];
        const bool accumulates = job_.accumulates;
        const float* const biases = job_.bias + output;
        const Floats* const results = results_of(tile);
#pragma GCC unroll 4
        for (long v = 0; v < vectors; ++v) {
            const Floats bias = Isa::load(biases + v * lanes);
            const auto put = [&](long offset, Floats value) {
                float* const point = place.corner + offset + output + v * lanes;
                Math::store(point, accumulates ? value + bias + Isa::load(point) : value + bias);
            };
            const auto m = [&](long product) { return results[product * vectors + v]; };
            if constexpr (Products == 1) {
                put(0, m(0));
            } else {
                const auto put_row = [&](long offset, auto row) {
                    put(offset, row(0) + row(1) + row(2));
                    if (place.right != 0) put(offset + place.right, row(3) + row(1) - row(2));
                };
                put_row(0, [&](long i) { return m(i) + m(4 + i) + m(8 + i); });
                if (place.down != 0)
                    put_row(place.down, [&](long i) { return m(12 + i) + m(4 + i) - m(8 + i); });
            }
        }
    }

    [[gnu::noinline]] void finish_tiles(long output) const {
        for (long tile = 0; tile < job_.tiles; ++tile) finish(output, tile);
    }

    const RoundedConvJob job_;
    /// From one tile's bytes to the next. With a large power of two, they would crowd each other
    /// out of the cache.
    const long stride_;
    long narrow_tiles_ = 0;
    long flat_tiles_ = 0;
    Place places_[most_tiles];
    Steps steps_[Products][most_tiles];
};

template <typename Isa> void convolve_rounded(const RoundedConvJob& job) {
    if (job.width == 1) return RoundedConv<Isa, 1, short_run>{job}.convolve();
    if constexpr (adds_in_16_bits<Isa>) {
        if (job.run == long_run)
            return RoundedConv<Isa, winograd_products, long_run>{job}.convolve();
    }
    RoundedConv<Isa, winograd_products, short_run>{job}.convolve();
}

} // namespace kosumi::kernels
// NOLINTEND(modernize-avoid-c-arrays)
