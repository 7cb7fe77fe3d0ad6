#include "kosumi/board/regions.hpp"

namespace kosumi {
namespace {

/// A region all of whose empty points are liberties of the chain.
struct VitalRegion {
    const PointSet* region;
    Point chain_head;
};

std::vector<VitalRegion> vital_regions(const Board& board, Color color,
                                       std::span<const PointSet> regions, bool allows_suicide) {
    const PointSet empty = allows_suicide ? board.points() : board.empty_points();
    const PointSet liberties = board.stones(color).dilated();
    std::vector<VitalRegion> vital;
    for (const PointSet& region : regions) {
        const PointSet vacant = region & empty;
        if (vacant.empty() || !vacant.is_within(liberties)) continue;
        PointSet seen;
        for (const Point neighbor : vacant.first().neighbors()) {
            if (!board.has(color, neighbor) || seen.contains(neighbor)) continue;
            const PointSet chain = board.chain(neighbor);
            seen |= chain;
            if (vacant.is_within(chain.dilated())) vital.push_back({&region, board.head(neighbor)});
        }
    }
    return vital;
}

PointSet pass_alive_stones(const Board& board, Color color, std::span<const PointSet> regions,
                           bool allows_suicide) {
    std::vector<VitalRegion> vital = vital_regions(board, color, regions, allows_suicide);
    while (true) {
        PointSet with_one_region;
        PointSet alive;
        for (const auto& [region, head] : vital) {
            if (with_one_region.contains(head) && !alive.contains(head)) alive |= board.chain(head);
            with_one_region.insert(head);
        }
        if (alive.empty()) return alive;
        const PointSet exposed = (board.stones(color) - alive).dilated();
        const auto is_exposed = [&](const VitalRegion& entry) {
            return entry.region->intersects(exposed);
        };
        if (std::erase_if(vital, is_exposed) == 0) return alive;
    }
}

} // namespace

std::vector<PointSet> enclosed_regions(const Board& board, Color color) {
    std::vector<PointSet> regions;
    (board.points() - board.stones(color)).for_each_component([&](const PointSet& region) {
        regions.push_back(region);
    });
    return regions;
}

PointSet pass_alive_area(const Board& board, Color color) {
    return pass_alive_area(board, color, enclosed_regions(board, color));
}

PointSet pass_alive_area(const Board& board, Color color, std::span<const PointSet> regions,
                         bool allows_suicide) {
    const PointSet alive = pass_alive_stones(board, color, regions, allows_suicide);
    if (alive.empty()) return alive;
    const PointSet exposed = (board.stones(color) - alive).dilated();
    const PointSet guarded = alive.dilated();
    PointSet area = alive;
    for (const PointSet& region : regions) {
        if (!region.intersects(exposed) && (region - guarded).size() <= 1) area |= region;
    }
    return area;
}

ByColor<PointSet> surrounded_points(const PointSet& vacant, const ByColor<PointSet>& stones) {
    ByColor<PointSet> reached;
    for (const Color color : both_colors) {
        reached[color] = vacant.reachable_from(stones[color].dilated());
    }
    ByColor<PointSet> surrounded;
    for (const Color color : both_colors) {
        surrounded[color] = reached[color] - reached[opponent(color)];
    }
    return surrounded;
}

ByColor<PointSet> literal_area(const Board& board) {
    ByColor<PointSet> stones;
    for (const Color color : both_colors) stones[color] = board.stones(color);
    ByColor<PointSet> area = surrounded_points(board.empty_points(), stones);
    for (const Color color : both_colors) area[color] |= stones[color];
    return area;
}

} // namespace kosumi
