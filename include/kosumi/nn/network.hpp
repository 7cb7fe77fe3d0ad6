#pragma once

#include "kosumi/nn/conv_job.hpp"

#include <boost/align/aligned_allocator.hpp>

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

/// The weights, and their file. docs/network.md describes the format.
namespace kosumi::nn {

template <typename T>
using AlignedVector = std::vector<T, boost::alignment::aligned_allocator<T, 64>>;

inline constexpr int max_channels = 128;
inline constexpr int pooled_statistics = 3;
inline constexpr int global_inputs = 2;

/// As PairedJob wants them. Empty where they do not fit.
struct PairedWeights {
    AlignedVector<std::int8_t> weights;
    AlignedVector<std::int32_t> excess;
};

/// Arranged as ConvJob wants it, with the outputs padded to a multiple of 16.
struct Conv {
    int width = 0;
    int inputs = 0;
    int outputs = 0;
    AlignedVector<std::int8_t> weights;
    bool has_narrow_runs = false;
    AlignedVector<float> scale;
    AlignedVector<float> bias;
    AlignedVector<float> gain;
    int largest_activation = seven_bits;
    PairedWeights for_row_pairs{};
    PairedWeights for_squares{};
    PairedWeights for_wide_row_pairs{};
};

struct Dense {
    /// [input][output]
    std::vector<float> weights;
    std::vector<float> bias;
};

struct Block {
    std::optional<Dense> pooling;
    Conv first;
    Conv second;
    /// Whether chains and groups share some channels between the two convolutions.
    bool gathers = false;
};

struct Network {
    /// Of the trunk. A block may have fewer between its convolutions.
    int channels = 0;
    std::uint32_t checksum = 0;
    Conv stem;
    Dense stem_globals;
    /// Reads the group planes. Files before format 3 have none.
    std::optional<Conv> stem_groups;
    std::vector<Block> blocks;
    Conv head;
    /// The policy logit and the ownership logit of each point.
    Conv points;
    Dense value_hidden;
    Dense value_out;
    /// Only in a rank model, which is format 4: how the rank of the player to move changes it.
    std::optional<Dense> from_rank;
    /// Reads the value head's hidden layer. Files before format 5 have none.
    std::optional<Dense> error_out{};
    /// Only in format 6: the one board size that the network has learnt.
    std::optional<int> only_size{};
};

/// These throw an InputError for a damaged or foreign file.
Network parse_network(std::string_view bytes);
Network load_network(const std::filesystem::path& path);

/// The one that knows every board size.
const Network& embedded_network();
/// The strongest one for that size.
const Network& embedded_network_for(int size);

} // namespace kosumi::nn
