#pragma once

#include <string_view>

namespace kosumi::nn {
class Evaluator;
}

namespace kosumi::search {

/// Every constant that shapes a search. docs/search.md explains the methods, and how to test a
/// change. A utility runs from -1 (lost) to 1 (won), plus a little for points.
struct SearchParams {
    /// The most utility that points can add to a win rate's.
    double lead_weight = 0.2;
    /// The surplus over the expected lead that earns half of that, in board widths.
    double lead_scale = 0.75;

    /// How strongly little-visited moves are favoured, in proportion to their priors.
    double exploration = 1.45;
    /// Exploration grows by this times log(1 + visits / growth_visits).
    double exploration_growth = 0.4;
    double growth_visits = 500;
    /// The share of exploration and of the penalties that is left in a decided game.
    double least_stakes = 0.3;
    /// From 0 to 1: how far exploration follows the spread of the results seen below a node,
    /// instead of its win rate alone.
    double variance_share = 0.7;
    /// The spread of utilities that is usual in an open game, and for how many visits it counts.
    double usual_deviation = 0.4;
    double usual_deviation_visits = 2;
    /// Above 1 the network's priors are flattened, and below 1 sharpened.
    double policy_temperature = 0.9;
    double root_policy_temperature = 1;
    /// From 0 to 1: how far the priors below the root follow a network's optimistic policy, which
    /// favours the moves that turn out better than expected. Only newer KataGo networks have one.
    double policy_optimism = 0;
    /// How much worse than its parent an untried move is taken to be, once the likely ones are
    /// tried.
    double first_play_penalty = 0.3;
    double root_first_play_penalty = 0.15;
    /// A playout in flight counts as this much below the move's mean, which spreads the threads
    /// out.
    double pending_penalty = 0.5;

    /// Whether move orders that lead to the same position share one node.
    bool shares_transpositions = true;
    /// The power by which an evaluation counts for more, the further its win rate is from a half.
    double certainty_weighting = 0.35;
    /// The power by which it counts for more, the smaller the error that the network predicts.
    double error_weighting = 0;

    // These three make up for the faults of a small network.
    /// From this lead on, the network is shown a komi that makes the game even. In a closer game
    /// the lines that end near the real komi matter most, and it judges those best under that komi.
    double lopsided_lead = 10;
    /// Up to this is then added to `lead_weight`, so that a sliver of win rate is not worth a
    /// group.
    double decided_lead_weight = 0.4;
    /// The share of its prior that is left to a move which runs a dead ladder.
    double dead_ladder_share = 0.02;

    /// In the value of the root, a move that ends this many points from the best one counts half.
    double stray_points = 6;
    /// The move played has the best lower bound, this many standard errors below its mean.
    double standard_errors = 3;
    /// Added to a move's variance of win rates, divided by its visits. A few can agree by chance.
    double assumed_variance = 0.05;
    /// A move needs this share of the most visited one's visits to be played in its place.
    double least_rival_share = 0.2;
    /// A second move that is worse by this much utility will not get all the playouts that are
    /// left. So an early stop counts the first one's lead in visits this many times.
    double clear_margin = 0.05;
    double clear_margin_factor = 3;
    /// In an even game, a move's lower bound gains this times the logarithm of its prior. Playouts
    /// do not average away an error that the network makes in a whole subtree, and the move that
    /// looks best is the likeliest to owe that to such an error.
    double prior_trust = 0;

    /// Takes changes such as "exploration=1.1,lead-weight=0.2". Throws an InputError, and has then
    /// changed nothing.
    void change(std::string_view changes);

    /// Without what makes up for a small network.
    SearchParams unaided() const;
    SearchParams suited_to(const nn::Evaluator& evaluator) const;

    bool operator==(const SearchParams&) const = default;
};

} // namespace kosumi::search
