#include "kosumi/nn/clusters.hpp"

namespace kosumi::nn {

Clusters find_clusters(const Board& board) {
    Clusters clusters;
    std::vector<Link>& chains = clusters[0];
    std::vector<Link>& groups = clusters[1];
    chains.reserve(board.area());
    groups.reserve(board.area());
    for (const Point stone : board.stones()) {
        if (board.head(stone) != stone) chains.push_back({stone, board.head(stone)});
    }
    for (const Color color : both_colors) {
        const PointSet own_liberties = (board.stones(color).dilated() & board.empty_points()) -
                                       board.stones(opponent(color)).dilated();
        (board.stones(color) | own_liberties).for_each_component([&](const PointSet& group) {
            const Point leader = group.first();
            for (const Point point : group) {
                if (point != leader) groups.push_back({point, leader});
            }
        });
    }
    return clusters;
}

} // namespace kosumi::nn
