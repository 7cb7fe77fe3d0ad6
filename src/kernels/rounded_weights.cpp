#include "kosumi/kernels/rounded_weights.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace kosumi::kernels {
namespace {

/// How much of each of a row's three weights goes into each factor of isa/rounded.hpp.
constexpr std::array<std::array<float, 3>, 4> winograd_shares{
    {{1, 0, 0}, {0.5F, 0.5F, 0.5F}, {0.5F, -0.5F, 0.5F}, {0, 0, 1}}};
/// The only product whose inputs are a sum, of four points. The others' are differences.
constexpr long product_of_sums = 5;

/// The weights of one product, as [input][output].
void find_factors(const FloatWeights& weights, long product, std::span<const float> gains,
                  std::vector<float>& factors) {
    const long outputs = weights.outputs;
    factors.assign(weights.inputs * outputs, 0);
    for (long tap = 0; tap < weights.width * weights.width; ++tap) {
        const float share = weights.width == 1 ? 1
                                               : winograd_shares[product / 4][tap / 3] *
                                                     winograd_shares[product % 4][tap % 3];
        for (long input = 0; share != 0 && input < weights.inputs; ++input) {
            const float* const from = &weights.values[(tap * weights.inputs + input) * outputs];
            float* const to = &factors[input * outputs];
            const float factor = share / gains[input];
            for (long i = 0; i < outputs; ++i) to[i] += from[i] * factor;
        }
    }
}

/// For each output, the smallest step that keeps the limits of RoundedConvJob::weights.
std::vector<float> finest_steps(const std::vector<float>& factors, long inputs, long outputs,
                                long length) {
    // Rounding can add a half to each weight of a sum.
    constexpr float pair_limit = 128 - 1;
    const float run_limit = 255 - static_cast<float>(length) / 4;
    std::vector<float> steps(outputs, 1e-20F);
    std::vector<float> magnitudes;
    for (long run = 0; run < inputs; run += length) {
        for (const long half : {0, 2}) {
            magnitudes.assign(outputs, 0);
            for (long input = run + half; input < run + length; input += 4) {
                const float* const first = &factors[input * outputs];
                for (long i = 0; i < outputs; ++i) {
                    const float a = first[i];
                    const float b = first[outputs + i];
                    const float largest =
                        std::max(std::max(std::abs(a), std::abs(b)), std::abs(a + b));
                    steps[i] = std::max(steps[i], largest * (1 / pair_limit));
                    magnitudes[i] += std::abs(a) + std::abs(b);
                }
            }
            for (long i = 0; i < outputs; ++i)
                steps[i] = std::max(steps[i], magnitudes[i] / run_limit);
        }
    }
    return steps;
}

/// To the nearest whole number. Unlike the library's functions, this is vectorised everywhere.
float nearest_whole(float value) {
    constexpr float rounder = 12582912.0F;
    return (value + rounder) - rounder;
}

RoundedWeights room_for(long width, long inputs, long outputs, long run) {
    const long products = width == 1 ? 1 : winograd_products;
    return {width,
            inputs,
            outputs,
            run,
            AlignedVector<std::int8_t>(products * inputs * outputs),
            AlignedVector<float>(2 * products * outputs)};
}

/// Leaves in `factors` what the rounding has taken from them.
void round_product(std::vector<float>& factors, long product, RoundedWeights& rounded) {
    const long products = rounded.width == 1 ? 1 : winograd_products;
    const long inputs = rounded.inputs;
    const long outputs = rounded.outputs;
    const std::vector<float> steps = finest_steps(factors, inputs, outputs, rounded.run);
    for (long group = 0; group < outputs / 16; ++group) {
        std::array<float, 16> step{};
        std::array<float, 16> scales{};
        std::array<float, 16> sums{};
        std::copy_n(&steps[group * 16], 16, step.begin());
        for (long i = 0; i < 16; ++i) scales[i] = 1 / step[i];
        const long panel = group * products + product;
        for (long quad = 0; quad < inputs; quad += 4) {
            std::array<std::array<float, 16>, 4> wholes{};
            for (long input = 0; input < 4; ++input) {
                float* const row = &factors[(quad + input) * outputs + group * 16];
#pragma GCC unroll 1
                for (long i = 0; i < 16; ++i) {
                    const float whole = wholes[input][i] = nearest_whole(row[i] * scales[i]);
                    sums[i] += whole;
                    row[i] -= whole * step[i];
                }
            }
            std::int8_t* const bytes = &rounded.bytes[(panel * inputs + quad) * 16];
            for (long i = 0; i < 16; ++i) {
                for (long input = 0; input < 4; ++input)
                    bytes[4 * i + input] = static_cast<std::int8_t>(wholes[input][i]);
            }
        }
        std::copy(step.begin(), step.end(), &rounded.steps_and_sums[panel * 32]);
        std::copy(sums.begin(), sums.end(), &rounded.steps_and_sums[panel * 32 + 16]);
    }
}

} // namespace

RoundedConvJob RoundedWeights::job_for(long columns, long rows) const {
    RoundedConvJob job{};
    job.columns = columns;
    job.rows = rows;
    job.width = width;
    job.inputs = inputs;
    job.outputs = job.end_output = outputs;
    job.run = run;
    job.weights = bytes.data();
    job.steps_and_sums = steps_and_sums.data();
    return job;
}

float RoundedLayer::share_of_total(long columns, long rows) const {
    // The product of sums reads a tile's own points, and the last tile of an odd line has only one.
    const auto share = [&](long line) {
        const long summed = weights.width == 1 ? line : 2 * line - line % 2;
        return static_cast<float>(summed) / static_cast<float>(line * line);
    };
    return share(columns) * share(rows);
}

RoundedLayer round_layer(const FloatWeights& weights, std::span<const float> gains, Grain grain) {
    const bool fits_long_runs = weights.width == 3 && weights.inputs % long_run == 0;
    const long run = grain == Grain::coarse && fits_long_runs ? long_run : short_run;
    const long products = weights.width == 1 ? 1 : winograd_products;
    RoundedLayer layer{room_for(weights.width, weights.inputs, weights.outputs, run),
                       room_for(1, weights.inputs, weights.outputs, short_run)};
    std::vector<float> factors;
    for (long product = 0; product < products; ++product) {
        find_factors(weights, product, gains, factors);
        round_product(factors, product, layer.weights);
        if (products == 1 || product == product_of_sums)
            round_product(factors, 0, layer.correction);
    }
    return layer;
}

} // namespace kosumi::kernels
