#pragma once

#include "kosumi/nn/evaluator.hpp"

#include <vector>

namespace kosumi::solving {

/// What the best move achieves.
enum class Achievement {
    /// The mover's group gets two eyes, connects or escapes.
    lives,
    /// A group that had room for eyes dies.
    kills,
    /// Stones that had no such room are taken.
    captures,
    ko,
    seki,
    /// The group's fate goes against the mover, whatever is played.
    fails,
    /// No stones change hands: the move is about points or shape.
    gains,
};

struct Solution {
    Achievement achievement = Achievement::gains;
    /// A stone of the group that is fought over, unless the move only gains.
    std::optional<Point> target{};
    /// Whether exact reading shows the achievement, and that no move does better for that group.
    /// Otherwise it is the network's judgement.
    bool is_proved = false;
    /// Whether it is proved that the outcome would be the same if the opponent moved first.
    bool is_settled = false;
    /// In a ko, whether the opponent is the one who has to find the first threat.
    bool takes_ko_first = false;
    /// Both sides' moves in turn. A pass stands for a move elsewhere.
    std::vector<Move> line{};

    Move move() const { return line.empty() ? Move::pass() : line.front(); }
};

/// The best move in the fight around `points`. With none, all the stones are one problem. The
/// answer is the same with any number of threads.
Solution solve(const Board& board, Color mover, const PointSet& points,
               const nn::Evaluator& network, int threads = 1);

/// The best move to kill or to save the group at `stone`. The achievement is never `gains`.
Solution solve_for_group(const Board& board, Color mover, Point stone, const nn::Evaluator& network,
                         int threads = 1);

} // namespace kosumi::solving
