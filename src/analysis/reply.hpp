#pragma once

#include "query.hpp"

namespace kosumi::analysis {

/// All that is known about one position. Every value is for the player to move.
struct Findings {
    search::Report report;
    /// Before any search.
    Evaluation evaluation;
    std::optional<ByPoint<float>> human_policy{};
    /// For the figures that a report lacks. Null if no search was run.
    const search::Search* search = nullptr;
};

/// The reply for one turn, whose game is `game`.
Json results_reply(const Query& query, const Game& game, const Findings& findings, bool is_interim);
/// For a turn that was terminated before its search began.
Json empty_reply(const Query& query, int turn);

} // namespace kosumi::analysis
