#pragma once

#include "kosumi/board/board.hpp"

#include <vector>

namespace kosumi::nn {

/// Ties a point to the one point that stands for its cluster, which has no link of its own.
struct Link {
    Point member;
    Point leader;
};

/// How many of a gathering block's channels are shared within each kind of cluster.
inline constexpr int gathered_channels = 8;

/// Two ways to cut up the board: into chains, and into groups. A group is stones of one colour with
/// the liberties that touch no enemy, as far as these hang together. Networks depend on both.
using Clusters = std::array<std::vector<Link>, 2>;

Clusters find_clusters(const Board& board);

} // namespace kosumi::nn
