#include "kosumi/explain/group_text.hpp"

#include "kosumi/board/notation.hpp"

#include <fmt/ranges.h>

namespace kosumi::explain {

Point middle_of(const PointSet& points) {
    const auto spread_around = [&](Point center) {
        int sum = 0;
        for (const Point point : points) {
            const int across = point.column() - center.column();
            const int up = point.row() - center.row();
            sum += across * across + up * up;
        }
        return sum;
    };
    Point middle = points.first();
    for (const Point point : points) {
        if (spread_around(point) < spread_around(middle)) middle = point;
    }
    return middle;
}

std::string group_text(const PointSet& stones) {
    if (stones.size() > 2)
        return fmt::format("group of {} stones at {}", stones.size(), to_string(middle_of(stones)));
    return fmt::format("{} at {}", stones.size() == 1 ? "stone" : "stones", list_text(stones));
}

std::string_view area_text(Point point, BoardSize size) {
    constexpr std::array<std::string_view, 9> areas{"lower left", "lower side", "lower right",
                                                    "left side",  "centre",     "right side",
                                                    "upper left", "upper side", "upper right"};
    const auto third = [](int line, int side) { return 3 * (2 * line + 1) / (2 * side); };
    return areas.at(3 * third(point.row(), size.rows()) + third(point.column(), size.columns()));
}

std::string list_text(const PointSet& points) {
    std::vector<std::string> names;
    for (const Point point : points) names.push_back(to_string(point));
    return list_text(names);
}

std::string list_text(const std::vector<std::string>& items) {
    if (items.size() < 2) return items.empty() ? "" : items.front();
    return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

} // namespace kosumi::explain
