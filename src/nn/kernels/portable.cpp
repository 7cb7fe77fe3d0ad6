// Plain C++ that shares no code with the other kernels, so it is also their reference.
#include "kosumi/nn/conv_job.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace kosumi::nn {
namespace {

// Dot products of 16-bit numbers are what compilers vectorise best.
using Words = std::vector<std::int16_t>;

/// [output][tap][input]
Words unpacked_filters(const ConvJob& job, long length) {
    Words filters(job.outputs * length);
    for (long output = 0; output < job.outputs; ++output) {
        const std::int8_t* const packed = job.weights + output / 16 * 16 * length + output % 16 * 4;
        for (long i = 0; i < length; i += 4)
            std::copy_n(packed + i * 16, 4, &filters[output * length + i]);
    }
    return filters;
}

void convolve_pixel(const ConvJob& job, long pixel, const Words& filters, Words& patch) {
    const long row_bytes = long{job.inputs} * job.width;
    const long reach = job.width / 2;
    for (long y = -reach; y <= reach; ++y) {
        const long leftmost = pixel + y * (job.size + 1) - reach;
        std::copy_n(job.input + leftmost * job.inputs, row_bytes, &patch[(y + reach) * row_bytes]);
    }
    const std::int16_t* filter = filters.data();
    for (long channel = 0; channel < job.outputs; ++channel, filter += patch.size()) {
        std::int32_t sum = 0;
        for (std::size_t i = 0; i < patch.size(); ++i) sum += patch[i] * filter[i];
        const long at = pixel * job.outputs + channel;
        float value = static_cast<float>(sum) * job.scale[channel] + job.bias[channel];
        if (job.accumulates) value += job.values[at];
        if (job.values != nullptr) job.values[at] = value;
        const float clamped =
            std::clamp(value * job.gain[channel], 0.0F, static_cast<float>(job.largest_activation));
        job.activations[at] = static_cast<std::uint8_t>(std::rint(clamped));
    }
}

void convolve_pixel_by_pixel(const ConvJob& job) {
    const long length = long{job.inputs} * job.width * job.width;
    const Words filters = unpacked_filters(job, length);
    Words patch(length);
    for (long y = 0; y < job.size; ++y) {
        for (long x = 0; x < job.size; ++x)
            convolve_pixel(job, y * (job.size + 1) + x, filters, patch);
    }
}

} // namespace

extern constexpr Kernel portable_kernel{"portable", convolve_pixel_by_pixel, nullptr};

} // namespace kosumi::nn
