#pragma once

#include "kosumi/scoring/scorer.hpp"

#include <string>

/// What a person can ask, or is told, during a game. None of it depends on the level or a seed.
namespace kosumi::explain {

struct Hint {
    Move move{};
    std::string text{};
};

/// Of the moves that are about as good as the best, the one that a somewhat stronger player would
/// most likely find.
Hint give_hint(const Game& game, Color color, scoring::Scorer& scorer,
               const nn::Evaluator& evaluator);

/// Whether most of the board touches no stone. The network is not asked, because it
/// takes a lopsided game for finished from the start.
bool is_wide_open(const Board& board);

/// Why `color` should not pass yet, and where to play. None if a pass is reasonable. Unless
/// `is_thorough`, only a board that is still wide open is worth a warning.
std::optional<Hint> warn_of_pass(const Game& game, Color color, scoring::Scorer& scorer,
                                 bool is_thorough);

struct ScoreEstimate {
    /// The points that each side is expected to own, without its own stones.
    ByColor<PointSet> territory{};
    PointSet dead{};
    std::string text{};
};

ScoreEstimate estimate_score(const Game& game, scoring::Scorer& scorer);

} // namespace kosumi::explain
