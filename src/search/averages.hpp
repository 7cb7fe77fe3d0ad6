#pragma once

#include "kosumi/search/report.hpp"
#include "node.hpp"

/// Figures that the nodes do not keep up to date, so that a report must walk the tree for them.
/// Both functions may be called while playouts run.
namespace kosumi::search {

/// For the root's player.
ByPoint<float> mean_ownership(const Node& root, const Board& board);

/// Gives the report and its visited moves their forecasts, and the visits along their lines.
void add_details(Report& report, const Node& root, const Board& board);

} // namespace kosumi::search
