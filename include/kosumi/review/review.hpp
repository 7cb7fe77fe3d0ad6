#pragma once

#include "kosumi/explain/reason.hpp"
#include "kosumi/search/search.hpp"

#include <string>

namespace kosumi::review {

/// How a position stands, for Black.
struct Outlook {
    double win_rate = 0;
    double lead = 0;
};

struct Mistake {
    /// Its place in the game's moves, from 0.
    int index = 0;
    PlayedMove played{};
    /// Rounded here, so that it is the same figure wherever it is shown.
    int points_lost = 0;
    /// The better move, and the play that might follow it.
    std::vector<Move> better_line{};
    /// The move that was played, and the best play after it.
    std::vector<Move> played_line{};
    explain::Reason reason{};
};

/// A sharp step in the graph of the lead, at a move that is not among the mistakes.
struct UnmarkedDrop {
    enum class Why {
        /// The move loses little or nothing. It is Kosumi's view of the position that changes.
        second_thoughts,
        /// That colour's moves were not reviewed.
        other_side,
        /// The loss may be Kosumi's own misjudgement.
        uncertain,
        /// A somewhat stronger player would have done no better.
        hard_to_see,
        same_fight,
        not_among_top,
    };

    /// The move's place in the game's moves, from 0.
    int index = 0;
    Why why = Why::second_thoughts;
    /// For `same_fight`, the index of the mistake that stands for the fight.
    int mistake_index = 0;
};

/// A move that Kosumi considered in a position.
struct Candidate {
    /// The move, and the play that might follow it.
    std::vector<Move> line{};
    /// Against the first of the position's candidates.
    double points_lost = 0;
};

struct Review {
    /// Before the first move, and after each.
    std::vector<Outlook> outlooks;
    /// Up to `ReviewRequest::top` for each colour reviewed, the costliest first.
    std::vector<Mistake> mistakes;
    /// What each move of the game cost its player. For a mistake it is the mistake's whole number,
    /// and a candidate that was played has this figure too.
    std::vector<double> points_lost{};
    /// For each of the outlooks' positions, the best first.
    std::vector<std::vector<Candidate>> candidates{};
    /// For each of the outlooks' positions, from -1 (White) to 1 (Black).
    std::vector<ByPoint<float>> ownerships{};
    /// In the order of the game.
    std::vector<UnmarkedDrop> unmarked_drops{};
};

struct ReviewRequest {
    std::vector<Color> colors{};
    /// The playouts for each position. The moves tried in place of a suspected mistake get up to
    /// four times as many, or eight with an expert. The default takes as long as 100 playouts of
    /// the embedded network.
    std::optional<int> playouts{};
    int threads = 1;
    /// For all the threads together.
    std::size_t memory_bytes = 64 << 20;
    std::uint64_t seed = 0;
    /// Gets the share of the work that is done, on the calling thread.
    std::function<void(double)> progress{};
    int top = 3;
};

/// The result does not depend on the number of threads, as long as memory does not run short.
Review review_game(const Game& game, const nn::Evaluator& evaluator, const ReviewRequest& request);

} // namespace kosumi::review
