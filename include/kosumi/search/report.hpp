#pragma once

#include "kosumi/search/forecast.hpp"

#include <memory>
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

    // Only in a detailed report, and for a visited move.
    /// How often each move of the line was tried.
    std::vector<std::int64_t> line_visits{};
    /// Null if the move's subtree was pruned.
    std::shared_ptr<const Forecast> forecast{};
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
    /// Whether the values come from a KataGo network.
    bool is_by_expert = false;

    // Null unless the report is detailed.
    std::shared_ptr<const Forecast> forecast{};
    /// What the evaluator made of the root, before any search.
    std::shared_ptr<const Evaluation> evaluation{};
};

} // namespace kosumi::search
