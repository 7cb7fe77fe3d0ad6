#pragma once

// A convolution's inputs and gradients after Winograd's transform, rounded to 16-bit integers.
// Every scale is chosen so that no sum can overflow. The channels are a multiple of 32, and each of
// the first half shares a pair with one of the second.

#include "pairs.hpp"
#include "scratch.hpp"
#include "winograd.hpp"

#include <algorithm>
#include <limits>

namespace kosumi::training::integer {

using pairs::Pair;
using pairs::Pairs;
using winograd::products;
using winograd::span;
using winograd::tile;
using winograd::transform_square;
using ByProduct = std::array<float, products>;

inline constexpr float largest_factor = 32000;
inline constexpr float largest_sum = 2.1e9F;
/// In the filters' gradient, the inputs make room for the far more uneven gradients.
inline constexpr float largest_input_beside_gradients = 4000;
/// Keeps the scale of all zeros finite.
inline constexpr float tiny = 1e-20F;

inline Lanes larger(Lanes first, Lanes second) {
    return first > second ? first : second;
}

inline Lanes magnitude(Lanes values) {
    return larger(values, -values);
}

inline float highest(Lanes values) {
    float result = tiny;
    for (long i = 0; i < lanes; ++i) result = std::max(result, values[i]);
    return result;
}

/// For each product, what its weights of a tile's points come to.
struct Reach {
    /// The largest result from values between 0 and 1.
    ByProduct one_sided{};
    /// The same from values between -1 and 1.
    ByProduct two_sided{};
    ByProduct largest_weight{};
};

template <const auto& Transform>
constexpr Reach reach_of = [] {
    Reach reach;
    for (long i = 0; i < products; ++i) {
        std::array<float, 2> sums{};
        for (const float down : Transform[i / span]) {
            for (const float across : Transform[i % span]) {
                const float weight = std::max(down * across, -down * across);
                sums[down * across < 0 ? 1 : 0] += weight;
                reach.largest_weight[i] = std::max(reach.largest_weight[i], weight);
            }
        }
        reach.one_sided[i] = std::max(sums[0], sums[1]);
        reach.two_sided[i] = sums[0] + sums[1];
    }
    return reach;
}();

/// A few boards of a tensor: enough tiles to pay for loading the filters, and few enough to stay in
/// the cache. Each tile is a row in the matrix of each product.
struct Chunk {
    long first_board;
    long boards;
    long size;
    long across = (size + tile - 1) / tile;
    long tiles = boards * across * across;
    long rows = (tiles + pairs::block_rows - 1) / pairs::block_rows * pairs::block_rows;
    long first_point = first_board * size * size;
    long end_point = first_point + boards * size * size;

    /// Its part of a tensor, which may be null.
    template <typename Number> std::span<Number> part_of(Number* tensor, long channels) const {
        if (tensor == nullptr) return {};
        return {tensor + first_point * channels, tensor + end_point * channels};
    }

    /// The extra line keeps the matrices from falling into the same cache sets.
    long matrix_step(long columns) const { return rows * columns + 16; }

    /// Calls `visit(row, board, points)`, with the numbers in the tensor of the `Side` x `Side`
    /// points round the tile's middle. Those beyond the edge are -1.
    template <long Side, typename Visit> void for_each_tile(Visit visit) const {
        for (long row = 0; row < tiles; ++row) {
            const long board = first_board + row / (across * across);
            const long top = row / across % across * tile - (Side - tile) / 2;
            const long left = row % across * tile - (Side - tile) / 2;
            std::array<long, Side * Side> points;
            for (long y = top, i = 0; y < top + Side; ++y) {
                for (long x = left; x < left + Side; ++x) {
                    const bool is_inside = std::min(x, y) >= 0 && std::max(x, y) < size;
                    points[i++] = is_inside ? (board * size + y) * size + x : -1;
                }
            }
            visit(row, board, points);
        }
    }
};

/// Calls `visit(chunk, next chunk)`. `channels` are those of both sides together.
template <typename Visit> void for_each_chunk(long boards, long size, long channels, Visit visit) {
    const long tiles = channels > 128 ? 48 : 32;
    const long most = std::max(1L, tiles / Chunk{0, 1, size}.tiles);
    for (long first = 0; first < boards; first += most) {
        const Chunk chunk{first, std::min(most, boards - first), size};
        const long next = first + chunk.boards;
        visit(chunk, Chunk{next, std::min(most, boards - next), size});
    }
}

/// The transformed tiles of one side of the convolution, as integers.
struct Factors {
    const Pair* pairs;
    long matrix_step;
    /// What the true values have been multiplied by.
    ByProduct scales;

    const Pair* matrix(long product) const { return pairs + product * matrix_step; }
};

/// `prepare(channel)` gives the function that the tensor's values pass through. Beyond the edge it
/// gets `outside`.
template <const auto& Transform, typename Prepare>
Factors transformed(std::size_t slot, const Chunk& chunk, const float* tensor, long channels,
                    const ByProduct& scales, float outside, Prepare prepare) {
    constexpr long side = Transform[0].size();
    const long half = channels / 2;
    const long step = chunk.matrix_step(half);
    Pair* const result = scratch<Pair>(slot, products * step);
    float* const beyond = scratch<float>(0, channels);
    std::fill_n(beyond, channels, outside);
    chunk.for_each_tile<side>([&](long row, long, const auto& points) {
        std::array<const float*, side * side> sources;
        for (long i = 0; i < side * side; ++i) {
            sources[i] = points[i] < 0 ? beyond : tensor + points[i] * channels;
        }
        const auto from = [&](long channel) {
            return [&, channel, pass = prepare(channel)](long y, long x) {
                return pass(load(sources[y * side + x] + channel));
            };
        };
        for (long channel = 0; channel < half; channel += lanes) {
            std::array<Pairs, products> lows;
            transform_square<Transform>(from(channel), [&](long y, long x, Lanes value) {
                lows[y * span + x] = pairs::rounded(value * scales[y * span + x]);
            });
            Pair* const entry = result + row * half + channel;
            transform_square<Transform>(from(half + channel), [&](long y, long x, Lanes value) {
                const long i = y * span + x;
                pairs::store(entry + i * step,
                             pairs::of_low_halves(lows[i], pairs::rounded(value * scales[i])));
            });
        }
    });
    for (long i = 0; i < products; ++i) {
        std::fill(result + i * step + chunk.tiles * half, result + i * step + chunk.rows * half, 0);
    }
    return {result, step, scales};
}

/// Of relu(input * scale + shift), or of relu(input) if there is no scale.
inline Factors transformed_inputs(const Chunk& chunk, const float* input, long channels,
                                  float limit, const float* scale = nullptr,
                                  const float* shift = nullptr) {
    const auto through = [&](auto prepare) {
        Lanes peak{};
        for (long point = chunk.first_point; point < chunk.end_point; ++point) {
            Lanes own{};
            for (long channel = 0; channel < channels; channel += lanes) {
                own = larger(prepare(channel)(load(input + point * channels + channel)), own);
            }
            peak = larger(own, peak);
        }
        ByProduct scales = reach_of<winograd::from_inputs>.one_sided;
        const float unit = limit / highest(peak);
        for (float& value : scales) value = unit / value;
        // Whatever its scale and shift, not-a-number leaves the ReLU as zero.
        return transformed<winograd::from_inputs>(0, chunk, input, channels, scales,
                                                  std::numeric_limits<float>::quiet_NaN(), prepare);
    };
    if (scale == nullptr) {
        return through([](long) { return [](Lanes values) { return larger(values, Lanes{}); }; });
    }
    return through([=](long channel) {
        return [factor = load(scale + channel), offset = load(shift + channel)](Lanes values) {
            return larger(values * factor + offset, Lanes{});
        };
    });
}

/// Also writes each board's sums, which are the gradient of its bias.
inline Factors transformed_gradients(const Chunk& chunk, const float* gradient, long channels,
                                     float* bias_gradient) {
    const long area = chunk.size * chunk.size;
    Lanes peak{};
    Lanes largest_total{};
    for (long channel = 0; channel < channels; channel += lanes) {
        Lanes total{};
        for (long board = chunk.first_board; board < chunk.first_board + chunk.boards; ++board) {
            Lanes sum{};
            for (long point = board * area; point < (board + 1) * area; ++point) {
                const Lanes value = load(gradient + point * channels + channel);
                sum += value;
                total += magnitude(value);
                peak = larger(magnitude(value), peak);
            }
            store(bias_gradient + board * channels + channel, sum);
        }
        largest_total = larger(total, largest_total);
    }
    constexpr const Reach& reach = reach_of<winograd::from_output_gradients>;
    const float for_factors = largest_factor / highest(peak);
    const float for_sums = largest_sum / largest_input_beside_gradients / highest(largest_total);
    ByProduct scales;
    for (long i = 0; i < products; ++i) {
        scales[i] = std::min(for_factors / reach.two_sided[i], for_sums / reach.largest_weight[i]);
    }
    return transformed<winograd::from_output_gradients>(
        1, chunk, gradient, channels, scales, 0,
        [](long) { return [](Lanes values) { return values; }; });
}

} // namespace kosumi::training::integer
