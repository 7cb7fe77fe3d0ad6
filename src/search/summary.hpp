#pragma once

#include "kosumi/search/report.hpp"
#include "line.hpp"
#include "node.hpp"

namespace kosumi::search {

/// May be called while playouts run.
Report summarise(const Node& root, const Line& start, const Utility& utility,
                 const SearchParams& params);

/// How far the most visited move is ahead of the second.
struct Margin {
    std::int64_t visits = 0;
    /// Infinite while no other move has been tried.
    double utility = 0;
};
Margin leading_margin(const Node& root, const Utility& utility);

} // namespace kosumi::search
