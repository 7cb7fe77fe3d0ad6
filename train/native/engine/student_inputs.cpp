#include "kosumi/nn/clusters.hpp"
#include "kosumi/nn/features.hpp"
#include "kosumi/nn/group_features.hpp"
#include "move_codes.hpp"

#include <algorithm>
#include <numeric>

namespace kosumi::training {

/// Fills `planes` and `groups` (rows x columns x 32), `leaders` (2 x points: the flat index that
/// stands for each point's clusters) and `scalars` (the features' komi and lead offset).
extern "C" void kosumi_student_inputs(BoardSize size, const std::int16_t* moves, int move_count,
                                      int white_to_move, float komi, std::uint8_t* planes,
                                      std::uint8_t* groups, std::int16_t* leaders, float* scalars) {
    const Position position = decode_position(size, moves, move_count, white_to_move, komi);
    const nn::Features features = nn::extract_features(position);
    const nn::GroupPlanes described = nn::describe_groups(position, features.lost_stones);
    for (const Point point : position.board.points()) {
        groups = std::copy(described[point].begin(), described[point].end(), groups);
        planes = std::copy(features.planes[point].begin(), features.planes[point].end(), planes);
    }
    for (const std::vector<nn::Link>& links : nn::find_clusters(position.board)) {
        std::iota(leaders, leaders + position.board.area(), 0);
        for (const auto& [member, leader] : links) {
            leaders[flat_index(member, size)] = static_cast<std::int16_t>(flat_index(leader, size));
        }
        leaders += position.board.area();
    }
    scalars[0] = features.komi;
    scalars[1] = features.lead_offset;
}

/// Fills `legal` with a flag for each point, and leaves the pass's as it is.
extern "C" void kosumi_legal_moves(BoardSize size, const std::int16_t* moves, int move_count,
                                   int white_to_move, bool* legal) {
    const Position position = decode_position(size, moves, move_count, white_to_move, 0);
    for (const Point point : position.board.points())
        *legal++ = position.board.is_legal(position.to_move, point);
}

} // namespace kosumi::training
