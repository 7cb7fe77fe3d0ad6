#pragma once

#include "kosumi/board/types.hpp"

#include <limits>
#include <optional>

namespace kosumi::engine {

/// The first of these to run out ends a search.
struct Limits {
    /// What KataGo's clients send for no limit.
    static constexpr std::int64_t endless = std::int64_t{1} << 50;

    std::optional<std::int64_t> visits{};
    std::optional<std::int64_t> playouts{};
    double seconds = std::numeric_limits<double>::infinity();

    /// The lower of the two numbers. None if neither is given.
    std::optional<std::int64_t> count() const {
        if (!visits && !playouts) return std::nullopt;
        return std::min(visits.value_or(endless), playouts.value_or(endless));
    }
    bool operator==(const Limits&) const = default;
};

/// Whose side the values of an analysis are for.
enum class View { black, white, mover };

/// KataGo's settings for a search. A config, a GTP command and a JSON query can each change them.
struct Preferences {
    Limits limits{};
    /// None for the protocol's default.
    std::optional<View> view{};
    /// The rank whose moves are predicted, for each colour.
    std::optional<ByColor<int>> human_ranks{};
    /// Moves of a main line after its first. None for the protocol's default.
    std::optional<std::size_t> line_length{};
    /// As in search::Request.
    double root_width = 0;
    /// Whether only one of several moves is searched, where symmetry makes them alike.
    bool merges_symmetric_moves = true;
    /// How much stronger one side is taken to be, in doublings of its playouts. That side is the
    /// one to move, unless a colour is named.
    std::optional<double> advantage{};
    std::optional<Color> stronger_side{};

    /// As in Position. None if no advantage is given.
    std::optional<float> white_advantage(Color mover) const {
        if (!advantage) return std::nullopt;
        return static_cast<float>(stronger_side.value_or(mover) == Color::white ? *advantage
                                                                                : 0 - *advantage);
    }
};

} // namespace kosumi::engine
