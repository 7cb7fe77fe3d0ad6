#include "forward_pass.hpp"

#include "kosumi/katago/network.hpp"

#include <boost/container/static_vector.hpp>

#include <bit>
#include <cmath>
#include <numeric>

namespace kosumi::katago {

int useful_threads(int threads, BoardSize size) {
    // With less than this, a thread would spend its time fetching weights.
    constexpr int fewest_points = 16;
    return std::clamp(size.area() / fewest_points, 1, std::min(threads, Team::most_threads));
}

long row_of(Point point, BoardSize size, Symmetry symmetry) {
    // KataGo counts rows from the top.
    const Point turned =
        symmetry.apply(Point::at(point.column(), size.rows() - 1 - point.row()), size);
    return long{turned.row()} * symmetry.turned(size).columns() + turned.column();
}

void ForwardPass::share_out(long count, const std::function<void(Share)>& work) {
    const auto parts = static_cast<int>(std::min<long>(threads_, count));
    team_.run(parts, [&](int part) { work({count, part, parts}); });
}

void ForwardPass::resize(Table& table, long channels) const {
    // Real networks have fewer widths. One with a hundred must not take a hundred times the memory.
    constexpr std::size_t most_buffers = 8;
    if (table.buffers.size() == most_buffers && !table.buffers.contains(channels))
        table.buffers.clear();
    Floats& buffer = table.buffers[channels];
    if (std::ssize(buffer) < points_ * channels) buffer.resize(points_ * channels);
    table.values = buffer.data();
    table.channels = channels;
}

void ForwardPass::reserve_scratch(long floats) {
    for (int part = 0; part < threads_; ++part) {
        if (std::ssize(scratch_[part]) < floats) scratch_[part].resize(floats);
    }
}

void ForwardPass::start(const Inputs& inputs, Symmetry symmetry, int threads) {
    const BoardSize turned = symmetry.turned(inputs.size);
    columns_ = turned.columns();
    lines_ = turned.rows();
    points_ = turned.area();
    threads_ = useful_threads(threads, inputs.size);
    scratch_.resize(std::max<std::size_t>(scratch_.size(), threads_));
    rms_factors_.resize(points_);
    if (trunks_.empty()) trunks_.emplace_back();

    std::array<std::uint32_t, max_board_area> planes{};
    for (int plane = 0; plane < input_planes; ++plane) {
        for (const Point point : inputs.planes[plane])
            planes[row_of(point, inputs.size, symmetry)] |= 1U << plane;
    }
    const Floats bias =
        multiply(model_.stem_globals, {inputs.globals.begin(), inputs.globals.end()});

    // The inputs are ones and zeros, and mostly zeros: so the stem only adds up some of its
    // weights.
    const FloatWeights& stem = model_.stem;
    Table& trunk = trunks_.front();
    resize(trunk, stem.outputs);
    share_out(points_, [&](Share share) {
        for (long point = share.first; point < share.end; ++point) {
            boost::container::static_vector<const float*, 7 * 7 * input_planes + 1> rows{
                bias.data()};
            const float* weights = stem.values.data();
            const long top = point / columns_ - stem.width / 2;
            const long left = point % columns_ - stem.width / 2;
            for (long y = top; y < top + stem.width; ++y) {
                for (long x = left; x < left + stem.width; ++x) {
                    const bool is_on_board = y >= 0 && y < lines_ && x >= 0 && x < columns_;
                    for (auto set = is_on_board ? planes[y * columns_ + x] : 0; set != 0;
                         set &= set - 1)
                        rows.push_back(weights + std::countr_zero(set) * stem.outputs);
                    weights += stem.inputs * stem.outputs;
                }
            }
            kernel_.sum_rows(rows.data(), static_cast<long>(rows.size()), stem.outputs,
                             trunk.row(point));
        }
    });
}

void ForwardPass::find_rms_factors(const Norm& norm, Table& table, long first, long end) {
    const std::span factors{&rms_factors_[first], static_cast<std::size_t>(end - first)};
    kernel_.sum_squares(table.row(first), end - first, table.channels, factors.data());
    if (norm.rms == Norm::Rms::board) {
        const float total = std::accumulate(factors.begin(), factors.end(), 0.0F);
        std::fill(factors.begin(), factors.end(), total / static_cast<float>(points_));
    }
    for (float& factor : factors)
        factor = 1 / std::sqrt(factor / static_cast<float>(norm.channels) + norm.epsilon);
}

/// Adds up at most as many rows as a board has lines.
void ForwardPass::sum_rows(Table& table, long first, long count, float* sum) const {
    std::array<const float*, max_board_size> rows{};
    for (long i = 0; i < count; ++i) rows[i] = table.row(first + i);
    kernel_.sum_rows(rows.data(), count, table.channels, sum);
}

Floats ForwardPass::activate(const Norm& norm, const Source& source, Table& output) {
    const long channels = padded(norm.channels);
    resize(output, channels);
    resize(line_sums_, channels);
    Floats moved_bias;
    if (source.bias != nullptr) {
        moved_bias = norm.bias;
        for (long i = 0; i < channels; ++i) moved_bias[i] += norm.scale[i] * (*source.bias)[i];
    }
    if (norm.rms == Norm::Rms::board) find_rms_factors(norm, source.table, 0, points_);
    share_out(lines_, [&](Share lines) {
        for (long line = lines.first; line < lines.end; ++line) {
            const long first = line * columns_;
            if (norm.rms == Norm::Rms::point)
                find_rms_factors(norm, source.table, first, first + columns_);
            const float* const input = source.table.row(first) + source.first_channel;
            kernel_.activate(
                {.rows = columns_,
                 .channels = channels,
                 .input = input,
                 .stride = source.table.channels,
                 .row_factors = norm.rms == Norm::Rms::nothing ? nullptr : &rms_factors_[first],
                 .scale = norm.scale.data(),
                 .bias = (source.bias != nullptr ? moved_bias : norm.bias).data(),
                 .gain = norm.gain.data(),
                 .gate = source.is_gated ? input + channels : nullptr,
                 .activation = norm.activation,
                 .output = output.row(first)});
            sum_rows(output, first, columns_, line_sums_.row(line));
        }
    });
    Floats totals(channels);
    sum_rows(line_sums_, 0, lines_, totals.data());
    return totals;
}

kernels::RoundedConvJob ForwardPass::job_for(const kernels::RoundedWeights& weights, int part) {
    kernels::RoundedConvJob job = weights.job_for(columns_, lines_);
    job.zeros = zeros_.data();
    job.scratch = reinterpret_cast<std::uint8_t*>(scratch_[part].data());
    return job;
}

void ForwardPass::convolve_tiles(kernels::RoundedConvJob job, Share tiles) const {
    job.first_tile = tiles.first;
    const long jobs = (tiles.end - tiles.first - 1) / kernel_.tiles_per_job + 1;
    for (long left = jobs; left > 0; --left, job.first_tile += job.tiles) {
        job.tiles = (tiles.end - job.first_tile) / left;
        kernel_.convolve_rounded(job);
    }
}

/// With few tiles each, threads would spend their time fetching all the weights. So pairs of them
/// then take the same tiles, and half of the outputs each.
int ForwardPass::output_parts(const kernels::RoundedWeights& weights) const {
    constexpr long few_points = 64;
    const bool can_halve = threads_ % 2 == 0 && weights.outputs > kernels::channel_multiple;
    return can_halve && points_ / threads_ < few_points ? 2 : 1;
}

void ForwardPass::convolve(const kernels::RoundedWeights& weights, Table& output, bool accumulates,
                           const kernels::RoundedWeights* correction, const Floats& totals) {
    const int across = output_parts(weights);
    const long tiles = weights.tiles_on(columns_, lines_);
    const auto down = static_cast<int>(std::min<long>(threads_ / across, tiles));
    resize(biases_, weights.outputs);
    team_.run(across * down, [&](int part) {
        const Share groups{weights.outputs / kernels::channel_multiple, part % across, across};
        const auto own_job = [&](const kernels::RoundedWeights& filters) {
            kernels::RoundedConvJob job = job_for(filters, part);
            job.first_output = groups.first * kernels::channel_multiple;
            job.end_output = groups.end * kernels::channel_multiple;
            job.bias = zeros_.data();
            return job;
        };
        kernels::RoundedConvJob job = own_job(weights);
        if (correction != nullptr) {
            kernels::RoundedConvJob for_bias = own_job(*correction);
            for_bias.input = totals.data();
            job.bias = for_bias.output = biases_.row(part);
            for_bias.tiles = 1;
            kernel_.convolve_rounded(for_bias);
        }
        job.input = active_.row(0);
        job.output = output.row(0);
        job.accumulates = accumulates;
        convolve_tiles(job, {tiles, part / across, down});
    });
}

void ForwardPass::apply(const Layer& layer, const Source& source, Table& output, bool accumulates) {
    const auto& [weights, correction] = layer.rounded;
    Floats totals = activate(layer.norm, source, active_);
    resize(output, weights.outputs);
    zeros_.resize(std::max<std::size_t>(zeros_.size(), std::max(weights.inputs, weights.outputs)));
    reserve_scratch((kernels::scratch_per_input * weights.inputs + kernels::scratch_for_results) /
                    long{sizeof(float)});
    if (layer.is_precise) {
        convolve(weights, output, accumulates);
        return convolve(correction, output, true);
    }
    const float share_of_total = layer.rounded.share_of_total(columns_, lines_);
    for (float& total : totals) total *= share_of_total;
    convolve(weights, output, accumulates, &correction, totals);
}

void ForwardPass::multiply(const FloatWeights& weights, Table& input, Table& output) {
    resize(output, weights.outputs);
    share_out(points_, [&](Share share) {
        kernel_.multiply_floats({.rows = share.end - share.first,
                                 .depth = weights.inputs,
                                 .columns = weights.outputs,
                                 .left = input.row(share.first),
                                 .left_stride = input.channels,
                                 .right = weights.values.data(),
                                 .output = output.row(share.first)});
    });
}

Floats ForwardPass::multiply(const FloatWeights& weights, Floats input) const {
    input.resize(weights.inputs);
    Floats output(weights.outputs);
    kernel_.multiply_floats({1, weights.inputs, weights.outputs, input.data(), 0,
                             weights.values.data(), output.data()});
    return output;
}

Floats ForwardPass::apply(const Dense& dense, const Floats& input) const {
    Floats row = multiply(dense.weights, input);
    const Norm& norm = dense.norm;
    kernel_.activate({1, dense.weights.outputs, row.data(), 0, nullptr, norm.scale.data(),
                      norm.bias.data(), norm.gain.data(), nullptr, norm.activation, row.data()});
    return row;
}

/// Each channel's mean, that mean weighted by the board's size, and then its maximum. In the value
/// head, a second weighting takes the place of the maximum. The activations stay in `side_`.
Floats ForwardPass::pool(const Norm& norm, const Source& source, bool is_for_value) {
    const Floats totals = activate(norm, source, side_);
    const long channels = norm.channels;
    Floats pooled(3 * channels);
    float* const peaks = &pooled[2 * channels];
    std::fill_n(peaks, channels, -1.0F);
    for (long point = 0; !is_for_value && point < points_; ++point) {
        const float* const row = side_.row(point);
        for (long i = 0; i < channels; ++i) peaks[i] = row[i] > peaks[i] ? row[i] : peaks[i];
    }
    const float relative_size = (std::sqrt(static_cast<float>(points_)) - 14) / 10;
    for (long i = 0; i < channels; ++i) {
        const float mean = pooled[i] = totals[i] / static_cast<float>(points_);
        pooled[channels + i] = mean * relative_size;
        if (is_for_value) peaks[i] = mean * (relative_size * relative_size - 0.1F);
    }
    return pooled;
}

void ForwardPass::run(const Block& block, std::size_t depth) {
    std::visit([&](const auto& kind) { this->run(kind, depth); }, block.kind);
}

void ForwardPass::run(const ConvBlock& block, std::size_t depth) {
    Table& trunk = trunks_[depth];
    apply(block.first, {trunk}, middle_, false);
    if (!block.pooling) return apply(block.second, {middle_}, trunk, true);
    const Pooling& pooling = *block.pooling;
    const Floats bias =
        multiply(pooling.to_bias, pool(pooling.norm, {middle_, pooling.first_channel}, false));
    apply(block.second, {.table = middle_, .bias = &bias}, trunk, true);
}

void ForwardPass::run(const NestedBlock& block, std::size_t depth) {
    if (trunks_.size() == depth + 1) trunks_.emplace_back();
    apply(block.down, {trunks_[depth]}, trunks_[depth + 1], false);
    for (const Block& inner : block.blocks) run(inner, depth + 1);
    apply(block.up, {trunks_[depth + 1]}, trunks_[depth], true);
}

/// Turns pairs of channels of the point's queries and keys by an angle that depends on where it is.
/// Their products then depend on how two points lie to each other.
void ForwardPass::rotate(const AttentionBlock& block, long point) {
    const long length = block.key_length;
    const long pairs = length / 2;
    const long group = block.heads / block.key_heads;
    for (long head = 0; head < block.key_heads; ++head) {
        const float* const table = &block.rotations[head * 2 * max_board_size * length];
        const float* const x = table + point % columns_ * length;
        const float* const y = table + (max_board_size + point / columns_) * length;
        const auto turn = [&](float* __restrict first, float* __restrict second) {
            for (long i = 0; i < pairs; ++i) {
                const float cosine = x[i] * y[i] - x[pairs + i] * y[pairs + i];
                const float sine = x[pairs + i] * y[i] + x[i] * y[pairs + i];
                const float turned = first[i] * cosine - second[i] * sine;
                second[i] = first[i] * sine + second[i] * cosine;
                first[i] = turned;
            }
        };
        float* const key = middle_.row(point) + block.first_key() + head * length;
        turn(key, key + pairs);
        for (long member = 0; member < group; ++member) {
            float* const query = middle_.row(point) + (head * group + member) * length;
            turn(query, query + pairs);
        }
    }
}

void ForwardPass::run(const AttentionBlock& block, std::size_t depth) {
    apply(block.projection, {trunks_[depth]}, middle_, false);
    const long attended = block.heads * block.value_length;
    resize(side_, padded(attended));
    share_out(points_, [&](Share share) {
        for (long point = share.first; point < share.end; ++point) {
            if (!block.rotations.empty()) rotate(block, point);
            std::fill(side_.row(point) + attended, side_.row(point + 1), 0.0F);
        }
    });
    constexpr long strip = kernels::channel_multiple;
    reserve_scratch(strip * (points_ + 1 + block.key_length + block.value_length));
    share_out((points_ + strip - 1) / strip, [&](Share share) {
        for (long head = 0; head < block.heads; ++head) {
            const long key_head = head * block.key_heads / block.heads;
            const float* const row = middle_.row(0);
            kernel_.attend({.points = points_,
                            .first_query = share.first * strip,
                            .end_query = std::min(share.end * strip, points_),
                            .key_length = block.key_length,
                            .value_length = block.value_length,
                            .queries = row + head * block.key_length,
                            .keys = row + block.first_key() + key_head * block.key_length,
                            .values = row + block.first_value() + key_head * block.value_length,
                            .stride = middle_.channels,
                            .output = side_.row(0) + head * block.value_length,
                            .output_stride = side_.channels,
                            .scratch = scratch_[share.part].data()});
        }
    });
    apply(block.output, {side_}, trunks_[depth], true);
}

void ForwardPass::run(const FeedForwardBlock& block, std::size_t depth) {
    apply(block.first, {trunks_[depth]}, middle_, false);
    apply(block.second, {.table = middle_, .is_gated = true}, trunks_[depth], true);
}

Logits ForwardPass::finish() {
    const Heads& heads = model_.heads;
    const auto column = [&](long channel) {
        std::vector<float> values;
        values.reserve(points_ + 1);
        for (long point = 0; point < points_; ++point)
            values.push_back(middle_.row(point)[channel]);
        return values;
    };
    Logits logits;
    activate(heads.trunk_norm, {trunks_.front()}, active_);

    multiply(heads.to_pooled, active_, middle_);
    Floats pooled = pool(heads.pooling.norm, {middle_}, false);
    const Floats bias = multiply(heads.pooling.to_bias, pooled);
    multiply(heads.to_policy, active_, middle_);
    activate(heads.policy_norm, {.table = middle_, .bias = &bias}, side_);
    multiply(heads.policy, side_, middle_);
    for (const Dense& dense : heads.pass) pooled = apply(dense, pooled);
    const long optimistic = model_.has_optimistic_policy() ? 1 : 0;
    logits.policy = column(0);
    logits.policy.push_back(pooled[0]);
    logits.optimistic_policy = column(optimistic);
    logits.optimistic_policy.push_back(pooled[optimistic]);

    multiply(heads.to_value, active_, middle_);
    const Floats hidden = apply(heads.hidden, pool(heads.value_norm, {middle_}, true));
    std::copy_n(apply(heads.outcome, hidden).begin(), logits.outcome.size(),
                logits.outcome.begin());
    std::copy_n(apply(heads.scores, hidden).begin(), logits.scores.size(), logits.scores.begin());
    multiply(heads.ownership, side_, middle_);
    logits.ownership = column(0);
    return logits;
}

} // namespace kosumi::katago
