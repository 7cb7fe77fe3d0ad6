#include "helpers/helpers.hpp"
#include "kosumi/kernels/kernels.hpp"
#include "kosumi/nn/inference.hpp"

namespace kosumi::test {

BOOST_AUTO_TEST_SUITE(kernels_tests)

namespace {

struct ConvOutput {
    std::vector<float> values;
    std::vector<std::uint8_t> activations;
    bool operator==(const ConvOutput&) const = default;
};

/// A convolution with random numbers, many of them at the ends of their range.
class RandomConv {
public:
    RandomConv(BoardSize size, int width, int channels, bool is_narrow, Random& random)
        : size_{size}, width_{width}, channels_{channels}, is_narrow_{is_narrow},
          input_(static_cast<std::size_t>((size.rows() + 2) * (size.columns() + 1) + 1) * channels),
          weights_(static_cast<std::size_t>(width * width) * channels * channels) {
        for (int pixel = 0; pixel < size.rows() * (size.columns() + 1); ++pixel) {
            if (pixel % (size.columns() + 1) == size.columns()) continue;
            for (int i = 0; i < channels; ++i)
                input_[(size.columns() + 2 + pixel) * channels + i] =
                    std::min(127, random.below(250));
        }
        // Sixteen weights of 16 are nearly as much as a narrow run holds.
        const int largest = is_narrow ? 16 : 127;
        const int bias = random.below(3) - 1;
        for (std::int8_t& weight : weights_) {
            const int value = random.below(4 * largest) - 2 * largest + 2 * bias * largest;
            weight =
                static_cast<std::int8_t>(std::clamp(value, is_narrow ? -largest : -128, largest));
        }
        for (int i = 0; i < 3 * channels; ++i)
            floats_.push_back(static_cast<float>(random.uniform() - 0.3) / 8);
    }

    ConvOutput run(const kernels::Kernel& kernel) const {
        const auto count =
            static_cast<std::size_t>(size_.rows()) * (size_.columns() + 1) * channels_;
        const long channels = channels_;
        ConvOutput output{std::vector<float>(count, 0.5F), std::vector<std::uint8_t>(count)};
        kernel.convolve({.columns = size_.columns(),
                         .rows = size_.rows(),
                         .width = width_,
                         .inputs = channels_,
                         .outputs = channels_,
                         .input = input_.data() + (size_.columns() + 2) * channels,
                         .weights = weights_.data(),
                         .has_narrow_runs = is_narrow_,
                         .scale = floats_.data(),
                         .bias = floats_.data() + channels,
                         .gain = floats_.data() + 2 * channels,
                         .values = output.values.data(),
                         .accumulates = size_.rows() % 2 == 0,
                         .activations = output.activations.data()});
        return output;
    }

private:
    BoardSize size_;
    int width_;
    int channels_;
    bool is_narrow_;
    std::vector<std::uint8_t> input_;
    std::vector<std::int8_t> weights_;
    std::vector<float> floats_;
};

} // namespace

BOOST_AUTO_TEST_CASE(every_kernel_convolves_exactly_like_the_portable_one) {
    for (const kernels::Kernel& kernel : kernels::available_kernels())
        BOOST_TEST_MESSAGE(kernel.name);
    Random random{5};
    for (const BoardSize size : sizes_to_try()) {
        for (const auto& [width, channels, is_narrow] : {std::tuple{3, 32, true},
                                                         {3, 32, false},
                                                         {1, 64, true},
                                                         {3, 48, false},
                                                         {1, 16, false}}) {
            const RandomConv conv{size, width, channels, is_narrow, random};
            const ConvOutput expected = conv.run(kernels::select_kernel("portable"));
            for (const kernels::Kernel& kernel : kernels::available_kernels()) {
                BOOST_CHECK_MESSAGE(conv.run(kernel) == expected,
                                    kernel.name << " on size " << size);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(every_kernel_evaluates_to_the_same_bits) {
    Random random{6};
    for (const BoardSize size : {BoardSize{2}, {9}, {13}, {19}, {9, 14}, {19, 2}}) {
        const Position position = random_game(size, size.area() / 2, random).position(Color::white);
        const Evaluation expected =
            nn::evaluate(nn::embedded_network(), kernels::select_kernel("portable"), position);
        for (const kernels::Kernel& kernel : kernels::available_kernels()) {
            const Evaluation found = nn::evaluate(nn::embedded_network(), kernel, position);
            BOOST_CHECK_MESSAGE(
                found.policy == expected.policy && found.ownership == expected.ownership &&
                    found.lead == expected.lead && found.win_rate == expected.win_rate,
                kernel.name);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace kosumi::test
