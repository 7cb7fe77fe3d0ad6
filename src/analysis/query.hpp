#pragma once

#include "fields.hpp"
#include "kosumi/search/search.hpp"

namespace kosumi::analysis {

/// What `overrideSettings` can change for one query, and `-override-config` for all.
struct Preferences {
    /// The budget where neither of the next two is given.
    std::optional<std::int64_t> usual_visits{};
    std::optional<std::int64_t> max_visits{};
    std::optional<std::int64_t> max_playouts{};
    double max_seconds = std::numeric_limits<double>::infinity();
    /// Whose side the values are for. None for the side to move.
    std::optional<Color> viewer = Color::black;
    /// The rank whose moves `humanPolicy` predicts, for each colour.
    std::optional<ByColor<int>> human_ranks{};

    /// The lower of the two limits. The root's own evaluation counts as a visit.
    std::int64_t visits() const { return given_visits().value_or(500); }
    /// None if neither the query nor the command line has a number.
    std::optional<std::int64_t> given_visits() const;
    /// Whether the budget is so large that it is meant to be ended by `terminate`, as for
    /// pondering.
    bool is_endless() const;
    /// Returns the keys that mean nothing to Kosumi. Throws a FieldError.
    std::vector<std::string> change(const Json& settings);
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
    std::vector<search::Ban> bans{};
    Preferences preferences{};

    /// Moves of a main line after its first.
    std::size_t line_length = 15;
    bool wants_ownership = false;
    bool wants_move_ownership = false;
    bool wants_policy = false;
    bool wants_line_visits = false;
    /// In seconds.
    double report_interval = std::numeric_limits<double>::infinity();
    double first_report_delay = std::numeric_limits<double>::infinity();

    std::vector<Complaint> warnings{};

    /// Throws a FieldError for an impossible move.
    Game game_at(int turn) const;
};

/// Throws a FieldError.
Query parse_query(const Json& request, const Preferences& defaults);

} // namespace kosumi::analysis
