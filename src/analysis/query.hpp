#pragma once

#include "fields.hpp"
#include "kosumi/engine/analysis.hpp"

namespace kosumi::analysis {

/// What the command line has set for all queries.
struct Defaults {
    engine::Preferences preferences{};
    /// The budget where the limits have no number.
    std::optional<std::int64_t> visits{};
};

struct Turn {
    /// How many moves have been played.
    int number = 0;
    std::int64_t priority = 0;
};

/// A request to analyse some turns of one game.
struct Query {
    std::string id;
    Setup setup{};
    Rules rules{};
    double komi = 0;
    std::vector<PlayedMove> moves{};
    std::vector<Turn> turns{};
    /// The same for each turn.
    engine::AnalysisRequest request{};
    /// None if neither the query nor the command line has a number. The root's own evaluation
    /// counts as a visit.
    std::optional<std::int64_t> given_visits{};
    std::vector<Complaint> warnings{};

    std::int64_t visits() const { return given_visits.value_or(500); }
    double seconds() const { return request.preferences.limits.seconds; }
    /// Whether the budget is so large that it is meant to be ended by `terminate`, as for
    /// pondering.
    bool is_endless() const;
    /// Throws a FieldError for an impossible move.
    Game game_at(int turn) const;
};

/// Throws a FieldError.
Query parse_query(const Json& request, const Defaults& defaults);

} // namespace kosumi::analysis
