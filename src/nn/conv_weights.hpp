#pragma once

#include "kosumi/nn/network.hpp"

#include <span>

namespace kosumi::nn {

/// A convolution in every arrangement that its weights allow, without its scales, biases and gains.
/// `filters` is [output][row][column][input].
Conv arranged_conv(int width, int inputs, std::span<const std::int8_t> filters, int largest_input);

/// Without its buffers.
ConvJob job_for(const Conv& conv, int size);

} // namespace kosumi::nn
