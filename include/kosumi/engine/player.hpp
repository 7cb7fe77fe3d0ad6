#pragma once

#include "kosumi/engine/level.hpp"
#include "kosumi/search/search.hpp"

namespace kosumi::engine {

struct MoveRequest {
    Color color = Color::black;
    Level level{};
    int threads = 1;
    /// What the clock allows.
    std::optional<double> seconds{};
    /// No pass while dead enemy stones are on the board.
    bool cleans_up = false;
    std::vector<search::Ban> bans{};
    search::Monitor monitor{};
};

struct Decision {
    Move move{};
    bool resigns = false;
    /// Why play goes on after the opponent's pass. Otherwise empty.
    std::string reason{};
    search::Report report{};
};

/// Chooses moves. Tests put a script in its place.
class Player {
public:
    virtual ~Player() = default;

    virtual Decision choose(const Game& game, const MoveRequest& request) = 0;
    /// Thinks on the opponent's time, until the request's monitor says stop.
    virtual void ponder(const Game& /*game*/, const MoveRequest& /*request*/) {}
};

} // namespace kosumi::engine
