// A ReLU and a 3x3 convolution, forwards and backwards. Tensors are
// (board, row, column, channel), and the channels are a multiple of 16.

#include "matrix_product.hpp"
#include "scratch.hpp"
#include "winograd.hpp"

#include <algorithm>

namespace kosumi::training {
namespace {

using winograd::products;
using winograd::tile;
using winograd::transform_square;

long tiles_along(long points) {
    return (points + tile - 1) / tile;
}

/// One side of the convolution: a board padded to whole tiles, and the transformed tiles of a few
/// boards as one (tile x channel) matrix for each of the products.
class Tiles {
public:
    Tiles(std::size_t slot, long rows, long columns, long channels, long boards)
        : rows_{rows}, columns_{columns}, channels_{channels}, down_{tiles_along(rows)},
          across_{tiles_along(columns)}, row_step_{(across_ * tile + 2) * channels},
          // The extra line keeps the matrices from falling into the same cache sets.
          matrix_step_{boards * down_ * across_ * channels + 16}, padded_{scratch<float>(
                                                                      2 * slot, (down_ * tile + 2) *
                                                                                    row_step_)},
          matrices_{scratch<float>(2 * slot + 1, products * matrix_step_)} {
        clear_board();
    }

    long per_board() const { return down_ * across_; }
    float* matrix(long product) const { return matrices_ + product * matrix_step_; }
    void clear_board() { std::fill_n(padded_, (down_ * tile + 2) * row_step_, 0.0F); }

    /// Calls `visit(padded place, offset in the tensor, channel)` for each vector of a board.
    template <typename Visit> void for_each_vector(long board, Visit visit) const {
        const Tiles self = *this;
        long at = board * rows_ * columns_ * channels_;
        for (long y = 1; y <= self.rows_; ++y) {
            float* padded = self.padded_ + y * self.row_step_ + self.channels_;
            for (long x = 0; x < self.columns_; ++x) {
                for (long channel = 0; channel < self.channels_; channel += lanes) {
                    visit(padded, at, channel);
                    padded += lanes;
                    at += lanes;
                }
            }
        }
    }

    /// From the padded board to the rows of the matrices that belong to board number `slot`.
    template <const auto& Transform> void gather(long slot) const {
        for_each_tile(slot, Transform[0].size(), [&, self = *this](float* corner, float* entry) {
            transform_square<Transform>(
                [&](long y, long x) { return load(self.pixel(corner, y, x)); },
                [&](long y, long x, Lanes value) { store(self.product(entry, y, x), value); });
        });
    }

    /// The way back. Squares that are larger than a tile overlap, and are added up.
    template <const auto& Transform> void scatter(long slot) const {
        for_each_tile(slot, Transform.size(), [&, self = *this](float* corner, float* entry) {
            transform_square<Transform>(
                [&](long y, long x) { return load(self.product(entry, y, x)); },
                [&](long y, long x, Lanes value) {
                    float* const place = self.pixel(corner, y, x);
                    store(place, Transform.size() == tile ? value : value + load(place));
                });
        });
    }

private:
    float* pixel(float* corner, long y, long x) const {
        return corner + y * row_step_ + x * channels_;
    }
    float* product(float* entry, long y, long x) const {
        return entry + (y * winograd::span + x) * matrix_step_;
    }

    template <typename Visit> void for_each_tile(long slot, long side, Visit visit) const {
        const long margin = side == tile ? 1 : 0;
        for (long i = 0; i < per_board(); ++i) {
            float* const corner =
                pixel(padded_, i / across_ * tile + margin, i % across_ * tile + margin);
            float* const entry = matrices_ + (slot * per_board() + i) * channels_;
            for (long channel = 0; channel < channels_; channel += lanes) {
                visit(corner + channel, entry + channel);
            }
        }
    }

    long rows_;
    long columns_;
    long channels_;
    long down_;
    long across_;
    long row_step_;
    long matrix_step_;
    float* padded_;
    float* matrices_;
};

/// Enough tiles to pay for loading the filters, and few enough to stay in the cache.
long boards_at_once(long rows, long columns) {
    constexpr long tiles = 48;
    return std::max(1L, tiles / (tiles_along(rows) * tiles_along(columns)));
}

} // namespace

/// Fills the 49 x 9 matrix that turns 3x3 weights into the `filters` below.
extern "C" void kosumi_filter_transform(float* matrix) {
    for (const auto& down : winograd::from_filter) {
        for (const auto& across : winograd::from_filter) {
            for (const float y : down) {
                for (const float x : across) *matrix++ = y * x;
            }
        }
    }
}

/// output = convolution of relu(input) + bias + residual.
/// `filters` is (49, input, output) in panels, `bias` is (board, output), and `residual` may be
/// null.
extern "C" void kosumi_convolve(long boards, long rows, long columns, long inputs, long outputs,
                                const float* input, const float* filters, const float* bias,
                                const float* residual, float* output) {
    const long most = boards_at_once(rows, columns);
    const Tiles source{0, rows, columns, inputs, most};
    const Tiles target{1, rows, columns, outputs, most};
    for (long first = 0; first < boards; first += most) {
        const long count = std::min(most, boards - first);
        for (long slot = 0; slot < count; ++slot) {
            source.for_each_vector(first + slot, [=](float* padded, long at, long) {
                store(padded, gated(load(input + at), load(input + at)));
            });
            source.gather<winograd::from_inputs>(slot);
        }
        for (long i = 0; i < products; ++i) {
            multiply({count * source.per_board(), inputs, outputs, source.matrix(i), false,
                      filters + i * inputs * outputs, true, target.matrix(i), false});
        }
        for (long slot = 0; slot < count; ++slot) {
            target.scatter<winograd::to_outputs>(slot);
            const float* const own_bias = bias + (first + slot) * outputs;
            target.for_each_vector(first + slot, [=](const float* padded, long at, long channel) {
                const Lanes value = load(padded) + load(own_bias + channel);
                store(output + at, residual != nullptr ? value + load(residual + at) : value);
            });
        }
    }
}

/// `turned_filters` is (49, output, input) in panels. The
/// gradients of the filters and the bias must start at zero, and that of the input may be null.
extern "C" void kosumi_convolve_backward(long boards, long rows, long columns, long inputs,
                                         long outputs, const float* input,
                                         const float* turned_filters, const float* output_gradient,
                                         float* input_gradient, float* filter_gradient,
                                         float* bias_gradient) {
    const long most = boards_at_once(rows, columns);
    Tiles source{0, rows, columns, inputs, most};
    const Tiles target{1, rows, columns, outputs, most};
    for (long first = 0; first < boards; first += most) {
        const long count = std::min(most, boards - first);
        source.clear_board();
        for (long slot = 0; slot < count; ++slot) {
            source.for_each_vector(first + slot, [=](float* padded, long at, long) {
                store(padded, gated(load(input + at), load(input + at)));
            });
            source.gather<winograd::from_inputs>(slot);
            target.for_each_vector(first + slot, [=](float* padded, long at, long) {
                store(padded, load(output_gradient + at));
            });
            target.gather<winograd::from_output_gradients>(slot);
        }
        const long tiles = count * source.per_board();
        // A polynomial's value at 1 is the sum of its coefficients: here, of a tile's gradients.
        static_assert(winograd::points[1] == 1);
        const float* tile_sums = target.matrix(winograd::span + 1);
        for (long i = 0; i < tiles; ++i) {
            float* const sums = bias_gradient + (first + i / source.per_board()) * outputs;
            for (long channel = 0; channel < outputs; ++channel) sums[channel] += *tile_sums++;
        }
        for (long i = 0; i < products; ++i) {
            multiply({inputs, tiles, outputs, source.matrix(i), true, target.matrix(i), false,
                      filter_gradient + i * inputs * outputs, true});
            if (input_gradient == nullptr) continue;
            multiply({tiles, outputs, inputs, target.matrix(i), false,
                      turned_filters + i * inputs * outputs, true, source.matrix(i), false});
        }
        for (long slot = 0; input_gradient != nullptr && slot < count; ++slot) {
            source.clear_board();
            source.scatter<winograd::to_input_gradients>(slot);
            source.for_each_vector(first + slot, [=](const float* padded, long at, long) {
                store(input_gradient + at, gated(load(padded), load(input + at)));
            });
        }
    }
}

} // namespace kosumi::training
