#include "helpers/helpers.hpp"
#include "kosumi/kernels/conv_weights.hpp"
#include "kosumi/kernels/kernels.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(kernels_tests)

namespace {

/// Half of the inputs are at one end of their range.
std::vector<std::uint8_t> random_board(BoardSize size, long channels, int largest, Random& random) {
    std::vector<std::uint8_t> input(((size.rows() + 2) * (size.columns() + 1L) + 1) * channels);
    for (long pixel = 0; pixel < size.rows() * (size.columns() + 1L); ++pixel) {
        for (long i = 0; pixel % (size.columns() + 1) != size.columns() && i < channels; ++i) {
            input[(size.columns() + 2 + pixel) * channels + i] =
                std::clamp(random.below(2 * largest) - largest / 2, 0, largest);
        }
    }
    return input;
}

kernels::Conv random_conv(int inputs, int outputs, int largest_weight, int largest_input,
                          Random& random) {
    std::vector<std::int8_t> filters(9L * inputs * outputs);
    for (std::int8_t& weight : filters)
        weight = static_cast<std::int8_t>(random.below(2 * largest_weight + 1) - largest_weight);
    kernels::Conv conv = kernels::arranged_conv(3, inputs, filters, largest_input);
    for (auto* const table : {&conv.scale, &conv.bias, &conv.gain}) {
        for (int i = 0; i < outputs; ++i)
            table->push_back(static_cast<float>(random.uniform() - 0.3) / 2);
    }
    return conv;
}

auto convolved(const kernels::Kernel& kernel, const kernels::Conv& conv, BoardSize size,
               const std::vector<std::uint8_t>& input) {
    std::vector<float> values(size.rows() * (size.columns() + 1L) * conv.outputs, 0.5F);
    std::vector<std::uint8_t> activations(values.size());
    kernels::ConvJob job = kernels::job_for(conv, size.columns(), size.rows());
    job.input = &input[(size.columns() + 2L) * conv.inputs];
    job.values = values.data();
    job.accumulates = size.rows() % 3 == 0;
    job.activations = activations.data();
    job.largest_activation = kernels::six_bits;
    kernel.convolve(job);
    return std::pair{values, activations};
}

void check_every_kernel(const kernels::Conv& conv, BoardSize size,
                        const std::vector<std::uint8_t>& input) {
    const auto expected = convolved(kernels::select_kernel("portable"), conv, size, input);
    for (const kernels::Kernel& kernel : kernels::available_kernels()) {
        BOOST_CHECK_MESSAGE(convolved(kernel, conv, size, input) == expected,
                            kernel.name << " on size " << size << " from " << conv.inputs);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(winograds_method_gives_exactly_the_portable_result) {
    Random random{11};
    for (const BoardSize size : sizes_to_try()) {
        for (const auto& [inputs, outputs] : {std::pair{32, 64}, {64, 32}, {128, 16}, {32, 48}}) {
            for (const auto& [weight, largest] :
                 {std::pair{7, kernels::six_bits}, {42, kernels::seven_bits}}) {
                const kernels::Conv conv = random_conv(inputs, outputs, weight, largest, random);
                BOOST_REQUIRE(!conv.for_wide_row_pairs.weights.empty());
                BOOST_REQUIRE(conv.for_row_pairs.weights.empty() ==
                              (largest == kernels::seven_bits));
                check_every_kernel(conv, size, random_board(size, inputs, largest, random));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(weights_too_large_for_winograds_method_do_without_it) {
    Random random{12};
    const std::vector<std::uint8_t> input = random_board(9, 32, kernels::six_bits, random);
    for (const int largest_weight : {14, 42, 60, 127}) {
        const kernels::Conv conv = random_conv(32, 32, largest_weight, kernels::six_bits, random);
        BOOST_CHECK(conv.for_row_pairs.weights.empty() == (largest_weight > 14));
        BOOST_CHECK(conv.for_wide_row_pairs.weights.empty() == (largest_weight > 42));
        check_every_kernel(conv, 9, input);
    }
}

BOOST_AUTO_TEST_CASE(inputs_of_seven_bits_never_get_the_narrow_pairs) {
    Random random{13};
    const kernels::Conv conv = random_conv(32, 32, 7, kernels::seven_bits, random);
    BOOST_CHECK(conv.for_row_pairs.weights.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
