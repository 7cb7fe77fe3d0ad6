// Plain C++. Its `convolve` shares no code with the other kernels, so it is also their reference.
#include "tiled_kernel.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

namespace kosumi::kernels {
namespace {

// Dot products of 16-bit numbers are what compilers vectorise best.
using Shorts = std::vector<std::int16_t>;

/// [output][tap][input]
Shorts unpacked_filters(const ConvJob& job, long length) {
    Shorts filters(job.outputs * length);
    for (long output = 0; output < job.outputs; ++output) {
        const std::int8_t* const packed = job.weights + output / 16 * 16 * length + output % 16 * 4;
        for (long i = 0; i < length; i += 4)
            std::copy_n(packed + i * 16, 4, &filters[output * length + i]);
    }
    return filters;
}

void convolve_pixel(const ConvJob& job, long pixel, const Shorts& filters, Shorts& patch) {
    const long row_bytes = long{job.inputs} * job.width;
    const long reach = job.width / 2;
    for (long y = -reach; y <= reach; ++y) {
        const long leftmost = pixel + y * (job.columns + 1) - reach;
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
    const Shorts filters = unpacked_filters(job, length);
    Shorts patch(length);
    for (long y = 0; y < job.rows; ++y) {
        for (long x = 0; x < job.columns; ++x)
            convolve_pixel(job, y * (job.columns + 1) + x, filters, patch);
    }
}

struct Plain {
    using Words = std::int32_t __attribute__((vector_size(16)));
    using Sums = Words;
    /// Each word holds four bytes.
    using Bytes = Words;
    using Floats = float __attribute__((vector_size(16)));
    static constexpr int lanes = 4;
    static constexpr int vectors = 4;
    static constexpr int pixels = 2;

    template <typename Vector> static Vector load_as(const void* place) {
        Vector vector;
        std::memcpy(&vector, place, sizeof vector);
        return vector;
    }
    static Bytes load(const std::int8_t* bytes) { return load_as<Bytes>(bytes); }
    static Floats load(const float* floats) { return load_as<Floats>(floats); }
    static Bytes repeat(std::int32_t four_bytes) { return Words{} + four_bytes; }
    static void add_products(Sums& sums, Bytes inputs, Bytes weights) {
        for (int shift = 0; shift < 32; shift += 8) {
            const Words weight = ((weights >> shift & 0xff) ^ 0x80) - 0x80;
            sums += (inputs >> shift & 0xff) * weight;
        }
    }
    static void store_activations(std::uint8_t* bytes, Floats values, Floats ceiling) {
        for (int i = 0; i < lanes; ++i) {
            const float value = values[i] < ceiling[i] ? values[i] : ceiling[i];
            bytes[i] = static_cast<std::uint8_t>(std::rint(value > 0 ? value : 0.0F));
        }
    }
    static void conceal(Sums& /*vector*/) {}
};

} // namespace

extern constexpr Kernel portable_kernel =
    kernel_of<Plain>("portable", convolve_pixel_by_pixel, nullptr);

} // namespace kosumi::kernels
