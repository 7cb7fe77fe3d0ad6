#include "helpers/helpers.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/kernels/rounded_weights.hpp"

#include <cmath>

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(kernels_tests)

namespace {

using Floats = AlignedVector<float>;

/// With `is_extreme`, nearly all are at one end of the range, which is the worst for 16-bit sums.
Floats random_floats(long count, bool is_extreme, Random& random) {
    Floats values(count);
    for (float& value : values) {
        value = static_cast<float>(2 * random.uniform() - 1);
        if (is_extreme) value = value < -0.9F ? -1 : 1;
    }
    return values;
}

Floats convolved_in_floats(const kernels::FloatWeights& weights, const Floats& input,
                           BoardSize size) {
    Floats output(size.area() * weights.outputs, 0.5F);
    const long width = weights.width;
    for (long point = 0; point < size.area(); ++point) {
        for (long at = 0; at < width * width * weights.inputs; ++at) {
            const long y = point / size.columns() + at / weights.inputs / width - width / 2;
            const long x = point % size.columns() + at / weights.inputs % width - width / 2;
            if (y < 0 || y >= size.rows() || x < 0 || x >= size.columns()) continue;
            const float value =
                input[(y * size.columns() + x) * weights.inputs + at % weights.inputs];
            const float* const factors = &weights.values[at * weights.outputs];
            float* const sums = &output[point * weights.outputs];
            for (long i = 0; i < weights.outputs; ++i) sums[i] += value * factors[i];
        }
    }
    return output;
}

Floats convolved_in_bytes(const kernels::Kernel& kernel, const kernels::RoundedWeights& weights,
                          const Floats& input, BoardSize size, long tiles_per_job) {
    Floats output(size.area() * weights.outputs, 0.5F);
    const Floats zeros(std::max(weights.inputs, weights.outputs));
    AlignedVector<std::uint8_t> scratch(kernels::scratch_per_input * weights.inputs +
                                        kernels::scratch_for_results);
    kernels::RoundedConvJob job = weights.job_for(size.columns(), size.rows());
    job.input = input.data();
    job.zeros = job.bias = zeros.data();
    job.output = output.data();
    job.accumulates = true;
    job.scratch = scratch.data();
    const long tiles = weights.tiles_on(size.columns(), size.rows());
    for (; job.first_tile < tiles; job.first_tile += job.tiles) {
        job.tiles = std::min(tiles_per_job, tiles - job.first_tile);
        // Small jobs are divided by their outputs too.
        const long step =
            tiles_per_job < kernels::most_tiles ? kernels::channel_multiple : weights.outputs;
        for (job.first_output = 0; job.first_output < weights.outputs; job.first_output += step) {
            job.end_output = job.first_output + step;
            kernel.convolve_rounded(job);
        }
    }
    return output;
}

double relative_error(const Floats& found, const Floats& expected) {
    double errors = 0;
    double squares = 0;
    for (std::size_t i = 0; i < found.size(); ++i) {
        errors += std::pow(found[i] - expected[i], 2);
        squares += std::pow(expected[i], 2);
    }
    return std::sqrt(errors / squares);
}

} // namespace

BOOST_AUTO_TEST_CASE(a_rounded_convolution_is_near_the_true_one_and_alike_on_every_kernel) {
    Random random{11};
    for (const auto& [size, width, inputs] : {std::tuple{BoardSize{2}, 3L, 32L},
                                              {3, 3, 512},
                                              {8, 3, 32},
                                              {5, 3, 128},
                                              {9, 3, 96},
                                              {19, 3, 32},
                                              {{4, 7}, 3, 32},
                                              {{19, 6}, 3, 32},
                                              {{5, 13}, 3, 64},
                                              {{3, 8}, 1, 32},
                                              {9, 1, 512},
                                              {19, 1, 64}}) {
        for (const bool is_extreme : {false, true}) {
            const long outputs = size == 9 ? 64 : 32;
            const kernels::FloatWeights weights{
                width, inputs, outputs,
                random_floats(width * width * inputs * outputs, is_extreme, random)};
            const Floats input = random_floats(size.area() * inputs, is_extreme, random);
            const auto grain = inputs == 128 ? kernels::Grain::coarse : kernels::Grain::fine;
            const auto rounded = kernels::round_layer(weights, Floats(inputs, 1), grain).weights;
            const Floats expected =
                convolved_in_bytes(kernels::select_kernel("portable"), rounded, input, size, 7);
            BOOST_CHECK_LT(relative_error(expected, convolved_in_floats(weights, input, size)),
                           grain == kernels::Grain::fine ? 0.025 : 0.075);
            for (const kernels::Kernel& kernel : kernels::available_kernels()) {
                BOOST_CHECK_MESSAGE(convolved_in_bytes(kernel, rounded, input, size,
                                                       kernels::most_tiles) == expected,
                                    kernel.name << " on size " << size);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_correction_holds_what_rounding_took_from_the_weights) {
    Random random{12};
    const kernels::FloatWeights weights{1, 32, 32, random_floats(32L * 32, false, random)};
    const kernels::RoundedLayer layer = kernels::round_layer(weights, Floats(32, 1));
    // Zeros and ones are rounded without error, so only the weights' is left.
    Floats input(32L * 4);
    for (float& value : input) value = static_cast<float>(random.below(2));
    const kernels::Kernel kernel = kernels::select_kernel("");
    const Floats expected = convolved_in_floats(weights, input, 2);
    Floats found = convolved_in_bytes(kernel, layer.weights, input, 2, 4);
    const double plain_error = relative_error(found, expected);
    const Floats correction = convolved_in_bytes(kernel, layer.correction, input, 2, 4);
    for (std::size_t i = 0; i < found.size(); ++i) found[i] += correction[i] - 0.5F;
    BOOST_CHECK_LT(relative_error(found, expected), plain_error / 30);
}

BOOST_AUTO_TEST_CASE(activations_are_right_from_far_below_zero_to_far_above) {
    Floats inputs{-5000, -200, 200, 1e9F};
    for (int i = 0; i < 124; ++i) inputs.push_back(static_cast<float>(i - 62) * 0.41F);
    const Floats ones(inputs.size(), 1);
    const Floats zeros(inputs.size());
    for (const kernels::Kernel& kernel : kernels::available_kernels()) {
        for (const auto activation : {kernels::Activation::mish, kernels::Activation::silu}) {
            Floats outputs(inputs.size());
            kernel.activate({1, 128, inputs.data(), 0, nullptr, ones.data(), zeros.data(),
                             ones.data(), nullptr, activation, outputs.data()});
            for (std::size_t i = 0; i < inputs.size(); ++i) {
                const double x = inputs[i];
                const double expected = x * (activation == kernels::Activation::mish
                                                 ? std::tanh(std::log1p(std::exp(x)))
                                                 : 1 / (1 + std::exp(-x)));
                BOOST_CHECK_LT(std::abs(outputs[i] - expected), 1e-4 * (1 + std::abs(expected)));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
