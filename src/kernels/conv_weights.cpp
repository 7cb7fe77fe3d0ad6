#include "kosumi/kernels/conv_weights.hpp"

#include "kosumi/kernels/conv_job.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

namespace kosumi::kernels {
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

/// Turns each filter's three thirds into the four factors of isa/row_pairs.hpp.
Filters transformed(const Filters& filters) {
    const std::size_t third = filters.length() / 3;
    Filters result{filters.taps / 3 * 4, filters.inputs, {}};
    result.weights.resize(filters.weights.size() / 3 * 4);
    for (std::size_t output = 0; output < filters.outputs(); ++output) {
        const std::int16_t* const g = &filters.weights[3 * third * output];
        std::int16_t* const m = &result.weights[4 * third * output];
        for (std::size_t i = 0; i < third; ++i) {
            const int ends = g[i] + g[2 * third + i];
            m[i] = g[i];
            m[third + i] = static_cast<std::int16_t>(ends + g[third + i]);
            m[2 * third + i] = static_cast<std::int16_t>(ends - g[third + i]);
            m[3 * third + i] = g[2 * third + i];
        }
    }
    return result;
}

/// Takes the result of `transformed`.
PairedWeights paired(const Filters& filters) {
    const std::size_t depth = filters.length() / 4;
    const std::size_t outputs = filters.padded_outputs();
    PairedWeights result{interleaved(filters), AlignedVector<std::int32_t>(4 * outputs)};
    for (std::size_t part = 0; part < 4 * filters.outputs(); ++part) {
        const std::int16_t* const weights = &filters.weights[part * depth];
        result.excess[part % 4 * outputs + part / 4] = std::accumulate(weights, weights + depth, 0);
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
    if (width != 3 || inputs % narrow_run != 0) return conv;

    const Filters rows = transformed(plain);
    if (!fit_bytes(rows)) return conv;
    conv.for_wide_row_pairs = paired(rows);
    if (largest_input <= six_bits && fit_narrow_runs(rows))
        conv.for_row_pairs = conv.for_wide_row_pairs;
    return conv;
}

ConvJob job_for(const Conv& conv, int columns, int rows) {
    return {.columns = columns,
            .rows = rows,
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
            .for_wide_row_pairs = job_of(conv.for_wide_row_pairs)};
}

} // namespace kosumi::kernels
