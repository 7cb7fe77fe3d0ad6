#pragma once

#include "kosumi/search/report.hpp"
#include "line.hpp"
#include "node.hpp"

namespace kosumi::search {

/// May be called while playouts run.
Report summarise(const Node& root, const Line& start, const Utility& utility,
                 const SearchParams& params);

/// For the root's player. A move that has no subtree gets the root's ownership.
ByPoint<float> ownership_below(const Node& root, Move move, const Board& board);
/// One number for each move, which is 0 once the line has left the tree.
std::vector<std::int64_t> visits_below(const Node* node, std::span<const Move> line);

/// How far the most visited move is ahead of the second.
struct Margin {
    std::int64_t visits = 0;
    /// Infinite while no other move has been tried.
    double utility = 0;
};
Margin leading_margin(const Node& root, const Utility& utility);

} // namespace kosumi::search
