// Plain C++ that shares no code with the other kernels, so it is also their reference.
#include "kosumi/nn/conv_job.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kosumi::nn {
namespace {

constexpr long group_channels = 16;
/// Four partial sums for each output of a group: the order of the weights, which compilers can
/// vectorise.
using PartialSums = std::array<std::int32_t, 4 * group_channels>;

void add_row(PartialSums& sums, const std::uint8_t* input, const std::int8_t* weights, long count) {
    for (long quad = 0; quad < count; quad += 4, weights += sums.size()) {
        std::array<std::int16_t, 4 * group_channels> repeated;
        for (std::size_t i = 0; i < sums.size(); ++i) repeated[i] = input[quad + i % 4];
        for (std::size_t i = 0; i < sums.size(); ++i) {
            sums[i] += static_cast<std::int16_t>(repeated[i] * weights[i]);
        }
    }
}

void convolve_pixel(const ConvJob& job, long pixel) {
    const long row_bytes = long{job.inputs} * job.width;
    const long reach = job.width / 2;
    const std::int8_t* weights = job.weights;
    for (long first = 0; first < job.outputs; first += group_channels) {
        PartialSums sums{};
        for (long y = -reach; y <= reach; ++y, weights += row_bytes * group_channels) {
            const long leftmost = pixel + y * (job.size + 1) - reach;
            add_row(sums, job.input + leftmost * job.inputs, weights, row_bytes);
        }
        for (long i = 0; i < group_channels; ++i) {
            const long channel = first + i;
            const long at = pixel * job.outputs + channel;
            const int sum = sums[4 * i] + sums[4 * i + 1] + sums[4 * i + 2] + sums[4 * i + 3];
            float value = static_cast<float>(sum) * job.scale[channel] + job.bias[channel];
            if (job.accumulates) value += job.values[at];
            if (job.values != nullptr) job.values[at] = value;
            const float clamped = std::clamp(value * job.gain[channel], 0.0F, 127.0F);
            job.activations[at] = static_cast<std::uint8_t>(std::nearbyint(clamped));
        }
    }
}

void convolve_pixel_by_pixel(const ConvJob& job) {
    for (long y = 0; y < job.size; ++y) {
        for (long x = 0; x < job.size; ++x) convolve_pixel(job, y * (job.size + 1) + x);
    }
}

} // namespace

extern constexpr Kernel portable_kernel{"portable", convolve_pixel_by_pixel, nullptr};

} // namespace kosumi::nn
