#include "conv_weights.hpp"

#include "kosumi/nn/conv_job.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

namespace kosumi::nn {
namespace {

/// [output][tap][input]. Winograd's method adds up weights, so they may outgrow a byte.
struct Filters {
    std::size_t taps;
    std::size_t inputs;
    std::vector<std::int16_t> weights;

    std::size_t length() const { return taps * inputs; }
    std::size_t outputs() const { return weights.size() / length(); }
    std::size_t padded_outputs() const { return (outputs() + 15) / 16 * 16; }
};

bool fit_bytes(const Filters& filters) {
    int largest = 0;
    for (const int weight : filters.weights) largest = std::max(largest, std::abs(weight));
    return largest <= std::numeric_limits<std::int8_t>::max();
}

bool fit_narrow_runs(const Filters& filters) {
    if (filters.inputs % narrow_run != 0) return false;
    constexpr int largest_weight_sum = std::numeric_limits<std::int16_t>::max() / seven_bits;
    for (std::size_t start = 0; start < filters.weights.size(); start += narrow_run) {
        for (const std::size_t half : {0, 2}) {
            int total = 0;
            int magnitudes = 0;
            for (std::size_t i = start + half; i < start + narrow_run; i += 4) {
                total += filters.weights[i] + filters.weights[i + 1];
                magnitudes += std::abs(filters.weights[i]) + std::abs(filters.weights[i + 1]);
            }
            // The larger of the positive weights' sum and the negative ones'.
            if ((magnitudes + std::abs(total)) / 2 > largest_weight_sum) return false;
        }
    }
    return true;
}

/// As ConvJob::weights.
AlignedVector<std::int8_t> interleaved(const Filters& filters) {
    const std::size_t length = filters.length();
    AlignedVector<std::int8_t> bytes(length * filters.padded_outputs());
    for (std::size_t output = 0; output < filters.outputs(); ++output) {
        const std::int16_t* const filter = &filters.weights[output * length];
        std::int8_t* const first = &bytes[output / 16 * 16 * length + output % 16 * 4];
        for (std::size_t i = 0; i < length; i += 4) {
            for (std::size_t j = 0; j < 4; ++j)
                first[i * 16 + j] = static_cast<std::int8_t>(filter[i + j]);
        }
    }
    return bytes;
}

/// Turns each filter's three thirds into the four factors of kernels/winograd.hpp.
Filters transformed(const Filters& filters) {
    const std::size_t third = filters.length() / 3;
    Filters result{filters.taps / 3 * 4, filters.inputs, {}};
    result.weights.resize(filters.weights.size() / 3 * 4);
    for (std::size_t output = 0; output < filters.outputs(); ++output) {
        const std::int16_t* const g = &filters.weights[3 * third * output];
        std::int16_t* const m = &result.weights[4 * third * output];
        for (std::size_t i = 0; i < third; ++i) {
            const int ends = g[i] + g[2 * third + i];
            m[i] = static_cast<std::int16_t>(2 * g[i]);
            m[third + i] = static_cast<std::int16_t>(ends + g[third + i]);
            m[2 * third + i] = static_cast<std::int16_t>(ends - g[third + i]);
            m[3 * third + i] = static_cast<std::int16_t>(2 * g[2 * third + i]);
        }
    }
    return result;
}

/// From taps in four rows of three to taps in three columns of four.
Filters by_columns(const Filters& filters) {
    Filters result = filters;
    for (std::size_t first = 0; first < filters.outputs() * filters.taps; first += filters.taps) {
        for (std::size_t tap = 0; tap < filters.taps; ++tap) {
            std::copy_n(&filters.weights[(first + tap) * filters.inputs], filters.inputs,
                        &result.weights[(first + tap % 3 * 4 + tap / 3) * filters.inputs]);
        }
    }
    return result;
}

/// How a product counts in the first and the second output.
constexpr std::array<std::array<int, 4>, 2> product_signs{{{1, 1, 1, 0}, {0, 1, -1, 1}}};

/// `dimensions` is 1 for pairs of rows and 2 for squares.
PairedWeights paired(const Filters& filters, int dimensions, int offset) {
    const std::size_t products = dimensions == 1 ? 4 : 16;
    const std::size_t points = dimensions == 1 ? 2 : 4;
    const std::size_t product_without_offset = dimensions == 1 ? 1 : 5;
    const std::size_t depth = filters.length() / products;
    const std::size_t outputs = filters.padded_outputs();
    PairedWeights result{interleaved(filters), AlignedVector<std::int32_t>(points * outputs)};
    for (std::size_t part = 0; part < filters.outputs() * products; ++part) {
        const std::size_t product = part % products;
        if (product == product_without_offset) continue;
        const std::int16_t* const weights = &filters.weights[part * depth];
        const int excess = offset * std::accumulate(weights, weights + depth, 0);
        for (std::size_t point = 0; point < points; ++point) {
            const int sign =
                product_signs[point % 2][product % 4] * product_signs[point / 2][product / 4];
            result.excess[point * outputs + part / products] += sign * excess;
        }
    }
    return result;
}

PairedJob job_of(const PairedWeights& paired) {
    if (paired.weights.empty()) return {};
    return {paired.weights.data(), paired.excess.data()};
}

} // namespace

Conv arranged_conv(int width, int inputs, std::span<const std::int8_t> filters, int largest_input) {
    const Filters plain{static_cast<std::size_t>(width) * width,
                        static_cast<std::size_t>(inputs),
                        {filters.begin(), filters.end()}};
    Conv conv;
    conv.width = width;
    conv.inputs = inputs;
    conv.outputs = static_cast<int>(plain.padded_outputs());
    conv.weights = interleaved(plain);
    conv.has_narrow_runs = fit_narrow_runs(plain);
    if (width != 3 || largest_input > six_bits || inputs % narrow_run != 0) return conv;

    const Filters rows = transformed(plain);
    if (fit_bytes(rows) && fit_narrow_runs(rows))
        conv.for_row_pairs = paired(rows, 1, row_pair_offset);
    const Filters squares = transformed(by_columns(rows));
    if (fit_bytes(squares)) conv.for_squares = paired(squares, 2, square_offset);
    return conv;
}

ConvJob job_for(const Conv& conv, int size) {
    return {.size = size,
            .width = conv.width,
            .inputs = conv.inputs,
            .outputs = conv.outputs,
            .input = nullptr,
            .weights = conv.weights.data(),
            .has_narrow_runs = conv.has_narrow_runs,
            .scale = conv.scale.data(),
            .bias = conv.bias.data(),
            .gain = conv.gain.data(),
            .values = nullptr,
            .accumulates = false,
            .activations = nullptr,
            .largest_activation = conv.largest_activation,
            .for_row_pairs = job_of(conv.for_row_pairs),
            .for_squares = job_of(conv.for_squares)};
}

} // namespace kosumi::nn
