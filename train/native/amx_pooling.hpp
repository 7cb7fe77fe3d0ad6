#pragma once

// The layers of pooling.cpp, on strips.

#include "amx_line.hpp"
#include "kosumi/nn/clusters.hpp"
#include "pooling.hpp"
#include "scratch.hpp"

namespace kosumi::training::amx {

/// One board's statistics, as Layers.pool in layers.py defines them.
class Pooled {
public:
    Pooled(const Line& line, const Strip& strip, long board)
        : channels_{strip.channels()}, per_point_{1 / static_cast<float>(line.area())},
          size_weight_{static_cast<float>(line.size() - 14) / 10}, values_(3 * channels_),
          peak_places_(channels_) {
        const long first = line.place_of(board * line.area());
        const long last = line.place_of((board + 1) * line.area() - 1);
        for (long channel = 0; channel < channels_; channel += block) {
            Wholes sum;
            Halves peak{};
            Halves where{};
            for (long place = first; place <= last; ++place) {
                const Halves value = strip.at(place, channel);
                sum = sum + Wholes::of(value);
                where = value > peak ? Halves{} + static_cast<std::int16_t>(place) : where;
                peak = value > peak ? value : peak;
            }
            sum.write(&values_[channel]);
            Wholes::of(peak).write(&values_[2 * channels_ + channel]);
            for (long i = 0; i < block; ++i) peak_places_[channel + i] = where[i];
        }
        for (long channel = 0; channel < channels_; ++channel) {
            values_[channel] *= per_point_;
            values_[channels_ + channel] = values_[channel] * size_weight_;
            values_[2 * channels_ + channel] /= 2;
        }
    }

    /// `weights` is (output, statistic).
    void add_to_bias(const float* weights, long outputs, float* bias) const {
        const long count = std::ssize(values_);
        for (long output = 0; output < outputs; ++output, weights += count) {
            Lanes sums{};
            for (long i = 0; i < count; i += lanes) sums += load(weights + i) * load(&values_[i]);
            for (long i = 0; i < lanes; ++i) bias[output] += sums[i];
        }
    }

    /// Adds the peaks' part to `of_line`, which is (place, channel). `of_active_points` gets the
    /// means' part, which belongs to every point where the channel is above zero.
    void backward(const float* weights, long outputs, const float* of_bias, float* of_weights,
                  float* of_line, float* of_active_points) const {
        const long count = std::ssize(values_);
        std::vector<float> gradient(count);
        for (long output = 0; output < outputs; ++output) {
            for (long i = 0; i < count; ++i) {
                of_weights[output * count + i] += of_bias[output] * values_[i];
                gradient[i] += of_bias[output] * weights[output * count + i];
            }
        }
        for (long channel = 0; channel < channels_; ++channel) {
            of_active_points[channel] =
                (gradient[channel] + gradient[channels_ + channel] * size_weight_) * per_point_;
            if (const long peak = 2 * channels_ + channel; values_[peak] > 0) {
                of_line[peak_places_[channel] * channels_ + channel] += gradient[peak] / 2;
            }
        }
    }

private:
    long channels_;
    float per_point_;
    float size_weight_;
    std::vector<float> values_;
    std::vector<long> peak_places_;
};

/// Lets `change` work on a strip's first block of channels as floats, in the order of the points.
template <typename Change>
void change_as_floats(const Line& line, const Strip& strip, Change change) {
    float* const values = scratch<float>(1, line.points() * block);
    for (long point = 0; point < line.points(); ++point) {
        Wholes::of(strip.at(line.place_of(point), 0)).write(values + point * block);
    }
    change(values);
    for (long point = 0; point < line.points(); ++point) {
        strip.at(line.place_of(point), 0) = Wholes::at(values + point * block).narrowed();
    }
}

inline void gather(const Line& line, const Strip& strip, const std::int16_t* leaders,
                   std::int16_t* sources) {
    change_as_floats(line, strip, [&](float* values) {
        kosumi_gather(line.boards(), line.area(), block, leaders, values, sources);
    });
}

inline void gather_backward(const Line& line, const Strip& gradient, const std::int16_t* leaders,
                            const std::int16_t* sources) {
    change_as_floats(line, gradient, [&](float* values) {
        kosumi_gather_backward(line.boards(), line.area(), block, leaders, sources, values);
    });
}

} // namespace kosumi::training::amx
