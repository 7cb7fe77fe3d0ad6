// train/kosumi_train/network/model.py computes the same function in floating point.
#include "kosumi/nn/inference.hpp"

#include "kosumi/nn/clusters.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>
#include <cstring>
#include <limits>

namespace kosumi::nn {
namespace {

/// A board of activations with zeros all round it. Only the board's own pixels are ever written.
class Grid {
public:
    Grid() = default;
    Grid(BoardSize size, long channels)
        : origin_{(size.columns() + 2) * channels},
          bytes_(((size.rows() + 2) * (size.columns() + 1) + 1) * channels) {}

    std::uint8_t* data() { return bytes_.data() + origin_; }

private:
    long origin_ = 0;
    AlignedVector<std::uint8_t> bytes_;
};

struct Workspace {
    BoardSize size{};
    int channels = 0;
    int inner_channels = 0;
    Grid input{};
    Grid active{};
    Grid inner{};
    Grid head{};
    /// Takes the activations of the last layer, which nothing reads.
    Grid unused{};
    AlignedVector<float> trunk{};
    AlignedVector<float> points{};
};

Workspace& workspace_for(BoardSize size, const Network& network) {
    // A search sees an oblong board now upright and now on its side.
    thread_local std::array<Workspace, 2> workspaces;
    Workspace& workspace = workspaces[size.columns() < size.rows() ? 1 : 0];
    const int channels = network.channels;
    const int inner = network.blocks.empty() ? channels : network.blocks.front().first.outputs;
    if (workspace.size != size || workspace.channels != channels ||
        workspace.inner_channels != inner) {
        const auto pixels = static_cast<std::size_t>(size.rows()) * (size.columns() + 1);
        workspace = {.size = size,
                     .channels = channels,
                     .inner_channels = inner,
                     .input = {size, input_planes},
                     .active = {size, channels},
                     .inner = {size, inner},
                     .head = {size, channels},
                     .unused = {size, 16},
                     .trunk = AlignedVector<float>(pixels * channels),
                     .points = AlignedVector<float>(pixels * 16)};
    }
    return workspace;
}

std::vector<float> apply_dense(const Dense& dense, const std::vector<float>& inputs) {
    std::vector<float> outputs = dense.bias;
    const float* weights = dense.weights.data();
    for (const float input : inputs) {
        for (std::size_t i = 0; i < outputs.size(); ++i) outputs[i] += input * weights[i];
        weights += outputs.size();
    }
    return outputs;
}

class ForwardPass {
public:
    /// `size` is that of the board as the network sees it, after any symmetry.
    ForwardPass(const Network& network, const kernels::Kernel& kernel, BoardSize size)
        : network_{network}, kernel_{kernel}, size_{size}, side_{std::sqrt(
                                                               static_cast<float>(size.area()))},
          relative_size_{(side_ - 14) / 10}, space_{workspace_for(size, network)} {}

    Evaluation evaluate(const Position& position, Symmetry symmetry) {
        const Features features = extract_features(position);
        ByPoint<int> pixels;
        for (const Point point : position.board.points()) {
            const Point turned = symmetry.apply(point, position.board.size());
            pixels[point] = turned.row() * (size_.columns() + 1) + turned.column();
        }
        if (network_.stem_groups) {
            load_input(describe_groups(position, features.lost_stones), position.board, pixels);
            convolve(*network_.stem_groups, space_.input, space_.head, space_.trunk.data());
        }
        load_input(features.planes, position.board, pixels);
        const std::vector<float> globals{std::clamp(features.komi / 20, -4.0F, 4.0F),
                                         relative_size_};
        run_trunk(globals, position.board, pixels);
        convolve(network_.head, space_.active, space_.head);
        convolve(network_.points, space_.head, space_.unused, space_.points.data());

        Evaluation result;
        for (const Point point : position.board.points()) {
            const float* const logits = space_.points.data() + long{pixels[point]} * 16;
            result.policy[point] = logits[0];
            result.ownership[point] = logits[1];
        }
        // One plain loop over the grid, border and all, can be vectorised. The border stays zero.
        for (float& value : result.ownership.first(grid_end(position.board)))
            value = portable::tanh(value);
        float counted = features.komi;
        for (const Point point : position.board.points()) counted += result.ownership[point];
        run_value_head(globals, counted, result);
        result.lead += features.lead_offset;
        normalise_policy(position, result.policy);
        return result;
    }

    void open_block(const Block& block, const std::vector<float>& extra_bias = {}) {
        convolve(block.first, space_.active, space_.inner, nullptr, false, extra_bias);
    }
    void close_block(const Block& block) {
        convolve(block.second, space_.inner, space_.active, space_.trunk.data(), true);
    }

private:
    void load_input(const ByPoint<std::array<std::uint8_t, input_planes>>& planes,
                    const Board& board, const ByPoint<int>& pixels) {
        for (const Point point : board.points()) {
            std::memcpy(space_.input.data() + long{pixels[point]} * input_planes,
                        planes[point].data(), input_planes);
        }
    }

    void run_trunk(const std::vector<float>& globals, const Board& board,
                   const ByPoint<int>& pixels) {
        convolve(network_.stem, space_.input, space_.active, space_.trunk.data(),
                 network_.stem_groups.has_value(), apply_dense(network_.stem_globals, globals));
        const bool gathers = std::any_of(network_.blocks.begin(), network_.blocks.end(),
                                         [](const Block& block) { return block.gathers; });
        const Clusters clusters = gathers ? find_clusters(board) : Clusters{};
        for (const Block& block : network_.blocks) {
            open_block(block, block.pooling ? apply_dense(*block.pooling, pool(space_.active))
                                            : std::vector<float>{});
            for (std::size_t kind = 0; block.gathers && kind < clusters.size(); ++kind) {
                gather(space_.inner.data() + kind * gathered_channels, clusters[kind], pixels);
            }
            close_block(block);
        }
    }

    /// Gives a few channels their maximum over each cluster.
    void gather(std::uint8_t* first_channel, const std::vector<Link>& links,
                const ByPoint<int>& pixels) const {
        using Bytes = std::uint8_t __attribute__((vector_size(gathered_channels), aligned(1)));
        const long channels = space_.inner_channels;
        const auto at = [&](Point point) -> Bytes& {
            return *reinterpret_cast<Bytes*>(first_channel + pixels[point] * channels);
        };
        for (const auto& [member, leader] : links) {
            at(leader) = at(member) > at(leader) ? at(member) : at(leader);
        }
        for (const auto& [member, leader] : links) at(member) = at(leader);
    }

    void run_value_head(const std::vector<float>& globals, float counted, Evaluation& result) {
        std::vector<float> inputs = pool(space_.head);
        inputs.insert(inputs.end(), globals.begin(), globals.end());
        inputs.push_back(portable::tanh(counted / side_));
        std::vector<float> hidden = apply_dense(network_.value_hidden, inputs);
        for (float& value : hidden) value = std::max(value, 0.0F);
        const std::vector<float> outputs = apply_dense(network_.value_out, hidden);

        result.policy[Move::pass().point()] = outputs[0];
        // A small teacher's lead levels off in a lopsided game, while its ownership stays right. A
        // network that has learnt from one would correct a good count by hundreds of points.
        const float trust = std::clamp((85 - std::abs(counted)) / 30, 0.0F, 1.0F);
        result.lead = std::clamp(counted + outputs[1] * side_ / 4 * trust, -1000.0F, 1000.0F);
        const float slope = portable::exp(std::clamp(outputs[2], -5.0F, 5.0F)) * 2 / side_;
        result.win_rate = portable::sigmoid(result.lead * slope + outputs[3]);
        result.win_slope = slope;
        if (network_.error_out)
            result.win_rate_error = portable::sigmoid(apply_dense(*network_.error_out, hidden)[0]);
    }

    static Point grid_end(const Board& board) {
        return Point::at(board.size().columns(), board.size().rows() - 1);
    }

    void normalise_policy(const Position& position, ByPoint<float>& policy) const {
        PointSet legal{Move::pass().point()};
        for (const Point point : position.board.empty_points()) {
            if (position.board.is_legal(position.to_move, point)) legal.insert(point);
        }
        float highest = std::numeric_limits<float>::lowest();
        for (const Point point : legal) highest = std::max(highest, policy[point]);
        ByPoint<float> weights = policy;
        for (float& value : weights.first(grid_end(position.board)))
            value = portable::exp(value - highest);
        float total = 0;
        for (const Point point : legal) total += weights[point];
        const float share = 1 / total;
        policy.fill(0);
        for (const Point point : legal) policy[point] = weights[point] * share;
    }

    void convolve(const Conv& conv, Grid& from, Grid& to, float* values = nullptr,
                  bool accumulates = false, std::vector<float> extra_bias = {}) const {
        for (std::size_t i = 0; i < extra_bias.size(); ++i) extra_bias[i] += conv.bias[i];
        kernels::ConvJob job = job_for(conv, size_.columns(), size_.rows());
        job.input = from.data();
        if (!extra_bias.empty()) job.bias = extra_bias.data();
        job.values = values;
        job.accumulates = accumulates;
        job.activations = to.data();
        kernel_.convolve(job);
    }

    /// Each channel's mean, that mean weighted by board size, and half its maximum.
    std::vector<float> pool(Grid& grid) const {
        const long channels = network_.channels;
        // 361 activations of at most 127 fit 16 bits. The border's zeros change neither figure.
        constexpr long group = 16;
        std::vector<float> pooled(pooled_statistics * channels);
        for (long first = 0; first < channels; first += group) {
            std::array<std::uint16_t, group> sums{};
            std::array<std::uint8_t, group> peaks{};
            const std::uint8_t* pixel = grid.data() + first;
            for (int left = size_.rows() * (size_.columns() + 1); left > 0;
                 --left, pixel += channels) {
                // Unrolled, this loop would not be vectorised.
#pragma GCC unroll 1
                for (long i = 0; i < group; ++i) {
                    const std::uint8_t activation = pixel[i];
                    sums[i] += activation;
                    peaks[i] = activation > peaks[i] ? activation : peaks[i];
                }
            }
            for (long i = 0; i < group; ++i) {
                pooled[first + i] = static_cast<float>(sums[i]) / static_cast<float>(size_.area());
                pooled[channels + first + i] = pooled[first + i] * relative_size_;
                pooled[2 * channels + first + i] = static_cast<float>(peaks[i]) / 2;
            }
        }
        return pooled;
    }

    const Network& network_;
    const kernels::Kernel& kernel_;
    BoardSize size_;
    float side_;
    float relative_size_;
    Workspace& space_;
};

} // namespace

Evaluation evaluate(const Network& network, const kernels::Kernel& kernel, const Position& position,
                    Symmetry symmetry) {
    return ForwardPass{network, kernel, symmetry.turned(position.board.size())}.evaluate(position,
                                                                                         symmetry);
}

double run_convolutions(const Network& network, const kernels::Kernel& kernel, BoardSize size) {
    ForwardPass pass{network, kernel, size};
    double weights = 0;
    for (const Block& block : network.blocks) {
        pass.open_block(block);
        pass.close_block(block);
        weights += static_cast<double>(block.first.weights.size() + block.second.weights.size());
    }
    return weights * size.area();
}

} // namespace kosumi::nn
