#pragma once

#include "kosumi/scoring/status.hpp"

namespace kosumi::scoring {

/// One side's points. Whatever the rules do not count is zero.
struct Sum {
    int stones = 0;
    int territory = 0;
    /// Dead stones included.
    int prisoners = 0;
    double komi = 0;
    int compensation = 0;

    double total() const { return stones + territory + prisoners + komi + compensation; }
};

struct Count {
    ByColor<Sum> sums{};
    /// The points that score, those under dead stones included.
    ByColor<PointSet> territory{};
    /// Vacant points that reach both colours, or neither.
    PointSet neutral{};

    double black_margin() const { return sums[Color::black].total() - sums[Color::white].total(); }
};

/// Counts the board as it stands, by the game's rules.
Count count_game(const Game& game, const Status& status);

/// A colour's living stones and its territory.
PointSet owned_points(const Board& board, const Status& status, const Count& count, Color color);

} // namespace kosumi::scoring
