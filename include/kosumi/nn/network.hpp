#pragma once

#include "kosumi/board/board_size.hpp"
#include "kosumi/kernels/conv_weights.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

/// The weights, and their file. docs/network.md describes the format.
namespace kosumi::nn {

using kernels::Conv;

inline constexpr int max_channels = 128;
inline constexpr int pooled_statistics = 3;
inline constexpr int global_inputs = 2;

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
    std::optional<BoardSize> only_size{};
};

/// Whether the file starts like a network in Kosumi's own format. False if it cannot be read.
bool looks_like_network(const std::filesystem::path& path);

/// These throw an InputError for a damaged or foreign file.
Network parse_network(std::string_view bytes);
Network load_network(const std::filesystem::path& path);

/// The one that knows every board size.
const Network& embedded_network();
/// The strongest one for that size.
const Network& embedded_network_for(BoardSize size);

} // namespace kosumi::nn
