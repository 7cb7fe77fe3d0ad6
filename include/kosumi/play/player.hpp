#pragma once

#include "kosumi/play/level.hpp"
#include "kosumi/search/search.hpp"

namespace kosumi::play {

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
    /// As in search::Request. Without an advantage, the player chooses one.
    std::optional<float> white_advantage{};
    bool is_detailed = false;
};

/// Why a player does not pass.
struct Unfinished {
    enum class Kind {
        nothing,
        open_board,
        open_border,
        neutral_point,
        forced_connection,
        unsettled,
        bigger_move,
        dead_stones,
        unproven_death,
        false_count,
    };
    Kind kind = Kind::nothing;
    /// For an open border, a neutral point of either kind and an unsettled position.
    Point where{};
};

struct Decision {
    Move move{};
    bool resigns = false;
    /// Why play goes on after the opponent's pass. Otherwise empty. A player may leave it empty,
    /// and the companion then puts `unfinished` into words.
    std::string reason{};
    search::Report report{};
    Unfinished unfinished{};
};

/// Chooses moves. `Bot` picks the player for a level, and tests put a script in its place.
class Player {
public:
    virtual ~Player() = default;

    virtual Decision choose(const Game& game, const MoveRequest& request) = 0;
    /// Thinks on the opponent's time, until the request's monitor says stop.
    virtual void ponder(const Game& /*game*/, const MoveRequest& /*request*/) {}
};

} // namespace kosumi::play
