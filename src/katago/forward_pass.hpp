#pragma once

#include "inputs.hpp"
#include "kosumi/board/symmetry.hpp"
#include "kosumi/kernels/kernel.hpp"
#include "kosumi/support/team.hpp"

#include <deque>
#include <map>

namespace kosumi::katago {

/// The row of a point in the network's tables, when the board is turned by `symmetry`.
long row_of(Point point, BoardSize size, Symmetry symmetry);

/// The heads' last layers, for the player to move.
struct Logits {
    /// By row of the tables, and then the pass.
    std::vector<float> policy;
    std::vector<float> optimistic_policy;
    std::vector<float> ownership;
    /// Of a win, a loss and no result.
    std::array<float, 3> outcome{};
    std::array<float, 6> scores{};
};

/// Runs a model one step at a time: `start`, `run` for each block, and `finish`. It keeps its
/// buffers and its threads for the next position. The result does not depend on the threads.
class ForwardPass {
public:
    ForwardPass(const Model& model, const kernels::Kernel& kernel)
        : model_{model}, kernel_{kernel} {}

    void start(const Inputs& inputs, Symmetry symmetry, int threads);
    void run(const Block& block) { run(block, 0); }
    Logits finish();

private:
    /// A row for each point.
    struct Table {
        /// One for each number of channels. In a single buffer, a wide layer's first rows would lie
        /// where a narrow one's last rows do, and the threads would keep taking them from each
        /// other's caches.
        std::map<long, Floats> buffers;
        float* values = nullptr;
        long channels = 0;

        float* row(long number) const { return values + number * channels; }
    };
    /// What a norm reads.
    struct Source {
        Table& table;
        long first_channel = 0;
        /// Added to each row first.
        const Floats* bias = nullptr;
        /// Whether the next channels of the table multiply the result.
        bool is_gated = false;
    };
    /// One of `parts` nearly equal runs of the numbers below `count`.
    struct Share {
        Share(long count, int number, int parts)
            : part{number}, first{(count * number + parts / 2) / parts}, end{(count * (number + 1) +
                                                                              parts / 2) /
                                                                             parts} {}

        int part;
        long first;
        long end;
    };

    void run(const Block& block, std::size_t depth);
    void run(const ConvBlock& block, std::size_t depth);
    void run(const NestedBlock& block, std::size_t depth);
    void run(const AttentionBlock& block, std::size_t depth);
    void run(const FeedForwardBlock& block, std::size_t depth);

    /// Divides the numbers below `count` among the threads.
    void share_out(long count, const std::function<void(Share)>& work);
    void resize(Table& table, long channels) const;
    void reserve_scratch(long floats);
    void find_rms_factors(const Norm& norm, Table& table, long first, long end);
    /// Returns each channel's total over the board.
    Floats activate(const Norm& norm, const Source& source, Table& output);
    void sum_rows(Table& table, long first, long count, float* sum) const;
    kernels::RoundedConvJob job_for(const kernels::RoundedWeights& weights, int part);
    void convolve_tiles(kernels::RoundedConvJob job, Share tiles) const;
    int output_parts(const kernels::RoundedWeights& weights) const;
    /// Reads `active_`. The bias is `correction` applied to `totals`, or else zero.
    void convolve(const kernels::RoundedWeights& weights, Table& output, bool accumulates,
                  const kernels::RoundedWeights* correction = nullptr, const Floats& totals = {});
    void apply(const Layer& layer, const Source& source, Table& output, bool accumulates);
    void multiply(const FloatWeights& weights, Table& input, Table& output);
    Floats multiply(const FloatWeights& weights, Floats input) const;
    Floats apply(const Dense& dense, const Floats& input) const;
    Floats pool(const Norm& norm, const Source& source, bool is_for_value);
    void rotate(const AttentionBlock& block, long point);

    const Model& model_;
    const kernels::Kernel& kernel_;
    /// Of the turned board. Its rows are called lines here, since a table has rows too.
    long columns_ = 0;
    long lines_ = 0;
    long points_ = 0;
    int threads_ = 1;
    /// The sum that the blocks add to, for each depth of nesting.
    std::deque<Table> trunks_;
    Table active_;
    Table middle_;
    Table side_;
    /// A row for each line of the board.
    Table line_sums_;
    /// A row for each thread, of which there are never more than points.
    Table biases_;
    Floats rms_factors_;
    Floats zeros_;
    /// For each thread.
    std::vector<Floats> scratch_;
    Team team_;
};

} // namespace kosumi::katago
