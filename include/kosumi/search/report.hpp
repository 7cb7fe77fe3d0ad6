#pragma once

#include "kosumi/board/types.hpp"

#include <vector>

namespace kosumi::search {

/// Every value is for the player to move at the root.
struct MoveReport {
    Move move{};
    std::int64_t visits = 0;
    double prior = 0;
    double win_rate = 0;
    double lead = 0;
    /// How widely the playouts' leads are spread.
    double lead_deviation = 0;
    double utility = 0;
    /// What may be missing from `win_rate` because the visits are few.
    double uncertainty = 0;
    /// The expected continuation, starting with this move.
    std::vector<Move> line{};
};

struct Report {
    Color color = Color::black;
    /// Including those kept from earlier searches.
    std::int64_t visits = 0;
    double win_rate = 0;
    double lead = 0;
    /// The best first. Moves without a visit come last, by prior.
    std::vector<MoveReport> moves{};
    /// Averaged over the tree, from -1 to 1.
    ByPoint<float> ownership{};
};

} // namespace kosumi::search
