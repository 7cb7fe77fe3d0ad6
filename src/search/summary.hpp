#pragma once

#include "kosumi/search/report.hpp"
#include "node.hpp"

namespace kosumi::search {

/// May be called while playouts run.
Report summarise(const Node& root, const Position& position, const Utility& utility);

/// By how many visits the most visited move leads the second.
std::int64_t visit_gap(const Node& root);

} // namespace kosumi::search
