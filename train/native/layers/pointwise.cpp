// A ReLU and a 1x1 convolution. Tensors are (point, channel), with a multiple of 16 channels.

#include "matrix_product.hpp"
#include "scratch.hpp"

#include <algorithm>

namespace kosumi::training {
namespace {

/// So many points stay in the first cache.
constexpr long points_at_once = 48;

const float* rectified(const float* input, long count) {
    float* const result = scratch<float>(0, count);
    for (long at = 0; at < count; at += lanes) {
        store(result + at, gated(load(input + at), load(input + at)));
    }
    return result;
}

} // namespace

/// `weights` is (input, output).
extern "C" void kosumi_pointwise(long points, long inputs, long outputs, const float* input,
                                 const float* weights, const float* bias, float* output) {
    for (long first = 0; first < points; first += points_at_once) {
        const long count = std::min(points_at_once, points - first);
        float* const result = output + first * outputs;
        for (long at = 0; at < count * outputs; at += outputs) {
            for (long i = 0; i < outputs; i += lanes) store(result + at + i, load(bias + i));
        }
        multiply({count, inputs, outputs, rectified(input + first * inputs, count * inputs), false,
                  weights, false, result, true});
    }
}

/// `turned_weights` is (output, input). The gradients of the weights, as (input, output), and of
/// the bias must start at zero, and that of the input may be null.
extern "C" void kosumi_pointwise_backward(long points, long inputs, long outputs,
                                          const float* input, const float* turned_weights,
                                          const float* output_gradient, float* input_gradient,
                                          float* weight_gradient, float* bias_gradient) {
    for (long first = 0; first < points; first += points_at_once) {
        const long count = std::min(points_at_once, points - first);
        const float* const active = rectified(input + first * inputs, count * inputs);
        const float* const gradient = output_gradient + first * outputs;
        multiply({inputs, count, outputs, active, true, gradient, false, weight_gradient, true});
        for (long channel = 0; channel < outputs; channel += lanes) {
            Lanes sum = load(bias_gradient + channel);
            for (long i = 0; i < count; ++i) sum += load(gradient + i * outputs + channel);
            store(bias_gradient + channel, sum);
        }
        if (input_gradient == nullptr) continue;
        float* const result = input_gradient + first * inputs;
        multiply({count, outputs, inputs, gradient, false, turned_weights, false, result, false});
        for (long at = 0; at < count * inputs; at += lanes) {
            store(result + at, gated(load(result + at), load(active + at)));
        }
    }
}

} // namespace kosumi::training
