#pragma once

#include "kosumi/board/point_set.hpp"

#include <string>
#include <vector>

namespace kosumi::explain {

/// The one of these points, at least one, that is nearest to their middle.
Point middle_of(const PointSet& points);

/// "stone at D4", "stones at D4 and D5", or "group of 7 stones at D4", without an article.
std::string group_text(const PointSet& stones);

/// The ninth of the board that holds the point, such as "upper left" or "centre".
std::string_view area_text(Point point, BoardSize size);

/// "D4", "D4 and F6", or "D4, F6 and G7".
std::string list_text(const PointSet& points);
std::string list_text(const std::vector<std::string>& items);

} // namespace kosumi::explain
