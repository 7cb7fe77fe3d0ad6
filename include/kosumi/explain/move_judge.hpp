#pragma once

#include "kosumi/search/search.hpp"

#include <deque>

namespace kosumi::explain {

/// What comes of one move.
struct Trial {
    /// The move, and the play that might follow it.
    std::vector<Move> line{};
    /// The expected lead of the side that plays the move.
    double lead = 0;
    /// From -1 (White) to 1 (Black).
    ByPoint<float> ownership{};
    /// For the side that plays the move.
    double win_rate = 0;
    /// The lead as the network sees it right after the move, without a search.
    double lead_at_a_glance = 0;
    /// How widely the leads of the playouts differ.
    double lead_deviation = 0;

    Move move() const { return line.front(); }
};

struct JudgeBudget {
    /// Each move that is tried gets a search of this many playouts.
    std::int64_t playouts = 400;
    std::size_t memory_bytes = 16 << 20;
    std::uint64_t seed = 0;
};

/// Compares the moves of one position in points, for reviews, hints and practice. One search spends
/// nearly all its playouts on its favourite and says little about the others, so here every move
/// gets an equal search of its own.
class MoveJudge {
public:
    MoveJudge(Game game, Color mover, const nn::Evaluator& evaluator, JudgeBudget budget);

    /// The move must be legal. The result lasts as long as the judge.
    const Trial& trial(Move move);
    /// The best of the search's own favourites and of the moves tried so far.
    const Trial& best();
    /// How many points worse the move is than the best one. It is never negative.
    double points_lost(Move move);
    /// The moves tried so far.
    const std::deque<Trial>& trials() const { return trials_; }
    /// The search that chose the favourites.
    const search::Report& overview() const { return overview_; }
    /// The part of the overview's visits that went to the move, from 0 to 1.
    double share_of_visits(Move move) const;

    /// The legal moves to which `chances` gives most, the likeliest first.
    std::vector<Move> likeliest(const ByPoint<float>& chances, std::size_t most) const;

private:
    search::Search new_search() const;

    Game game_;
    Color mover_;
    const nn::Evaluator& evaluator_;
    JudgeBudget budget_;
    search::Report overview_;
    std::deque<Trial> trials_;
};

/// Whether the moves are at most two lines apart, or both passes.
bool are_close(Move first, Move second);

/// The game as it was after so many moves.
Game game_after(const Game& game, int moves);

} // namespace kosumi::explain
