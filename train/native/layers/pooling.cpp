// The student's pooling layers. Tensors are (board, point, channel).

#include "kosumi/nn/clusters.hpp"
#include "lanes.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace kosumi::training {

/// The mean and the maximum of relu(input) over each board: `pooled` is (board, 2, channel).
extern "C" void kosumi_pool(long boards, long points, long channels, const float* input,
                            float* pooled) {
    for (long board = 0; board < boards; ++board, pooled += 2 * channels) {
        for (long channel = 0; channel < channels; channel += lanes) {
            Lanes sum{};
            Lanes peak{};
            for (long point = 0; point < points; ++point) {
                const Lanes value = load(input + (board * points + point) * channels + channel);
                sum += gated(value, value);
                peak = value > peak ? value : peak;
            }
            store(pooled + channel, sum / static_cast<float>(points));
            store(pooled + channels + channel, peak);
        }
    }
}

extern "C" void kosumi_pool_backward(long boards, long points, long channels, const float* input,
                                     const float* pooled, const float* pooled_gradient,
                                     float* input_gradient) {
    for (long board = 0; board < boards; ++board) {
        for (long channel = 0; channel < channels; channel += lanes) {
            const long means = board * 2 * channels + channel;
            const Lanes peak = load(pooled + means + channels);
            const Lanes from_mean = load(pooled_gradient + means) / static_cast<float>(points);
            Lanes from_peak = load(pooled_gradient + means + channels);
            for (long point = 0; point < points; ++point) {
                const long at = (board * points + point) * channels + channel;
                const Lanes value = load(input + at);
                const Lanes share = value == peak ? from_peak : Lanes{};
                // Of equal peaks only the first gets the gradient.
                from_peak -= share;
                store(input_gradient + at, gated(from_mean + share, value));
            }
        }
    }
}

/// In place, gives each of the first 16 channels its maximum over the point's cluster. `leaders` is
/// (board, 2, point), and `sources` (board, 2, point, 8) gets the point that each value came from.
extern "C" void kosumi_gather(long boards, long points, long channels, const std::int16_t* leaders,
                              float* values, std::int16_t* sources) {
    constexpr long width = nn::gathered_channels;
    for (long part = 0; part < boards * 2; ++part, leaders += points, sources += points * width) {
        float* const board = values + part / 2 * points * channels + part % 2 * width;
        for (long point = 0; point < points; ++point) {
            std::fill_n(sources + point * width, width, static_cast<std::int16_t>(point));
        }
        for (long point = 0; point < points; ++point) {
            if (leaders[point] == point) continue;
            const float* __restrict const own = board + point * channels;
            float* __restrict const best = board + leaders[point] * channels;
            std::int16_t* __restrict const source = sources + leaders[point] * width;
#pragma GCC unroll 1
            for (long i = 0; i < width; ++i) {
                source[i] = own[i] > best[i] ? static_cast<std::int16_t>(point) : source[i];
                best[i] = std::max(own[i], best[i]);
            }
        }
        for (long point = 0; point < points; ++point) {
            if (leaders[point] == point) continue;
            std::copy_n(board + leaders[point] * channels, width, board + point * channels);
            std::copy_n(sources + leaders[point] * width, width, sources + point * width);
        }
    }
}

/// In place, moves each gradient to the point that its value came from.
extern "C" void kosumi_gather_backward(long boards, long points, long channels,
                                       const std::int16_t* leaders, const std::int16_t* sources,
                                       float* gradients) {
    constexpr long width = nn::gathered_channels;
    for (long part = 0; part < boards * 2; ++part, leaders += points, sources += points * width) {
        float* const board = gradients + part / 2 * points * channels + part % 2 * width;
        std::array<bool, max_board_area> has_members{};
        for (long point = 0; point < points; ++point) {
            if (leaders[point] == point) continue;
            has_members[leaders[point]] = true;
            float* __restrict const own = board + point * channels;
            float* __restrict const sum = board + leaders[point] * channels;
            for (long i = 0; i < width; ++i) sum[i] += std::exchange(own[i], 0.0F);
        }
        for (long point = 0; point < points; ++point) {
            for (long i = 0; has_members[point] && i < width; ++i) {
                const float sum = std::exchange(board[point * channels + i], 0.0F);
                board[sources[point * width + i] * channels + i] = sum;
            }
        }
    }
}

} // namespace kosumi::training
