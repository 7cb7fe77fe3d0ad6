#include "kosumi/play/rank_estimate.hpp"

#include "kosumi/support/math.hpp"

namespace kosumi::play {
namespace {

/// The likelihood changes smoothly with the rank, so the model is asked about these alone.
constexpr std::array probed_ranks{kyu(30), kyu(20), kyu(10), kyu(1), dan(9)};
/// Anyone can misclick, and one such move must not decide the estimate.
constexpr float least_chance = 1e-5F;
/// A player's moves are not independent of each other, and so say less than their number suggests.
constexpr double weight_of_a_move = 0.6;
/// How far a player's level in one game strays from their rank, as a standard deviation in ranks.
constexpr double form_deviation = 2;

/// By the polynomial that passes through the values at `probed_ranks`.
double value_at(int rank, const std::array<double, probed_ranks.size()>& values) {
    double sum = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        double term = values[i];
        for (const int other : probed_ranks) {
            if (other != probed_ranks[i])
                term *= static_cast<double>(rank - other) / (probed_ranks[i] - other);
        }
        sum += term;
    }
    return sum;
}

using ByRank = decltype(RankEvidence::log_likelihood);

/// In proportion to the likelihoods, with 1 for the likeliest.
ByRank weights_of(ByRank logarithms) {
    const double highest = *std::max_element(logarithms.begin(), logarithms.end());
    for (double& value : logarithms) value = portable::exp(static_cast<float>(value - highest));
    return logarithms;
}

} // namespace

RankEstimator::RankEstimator(std::string_view kernel) {
    for (const int rank : probed_ranks) policies_.emplace_back(rank, kernel);
}

RankEvidence RankEstimator::examine(const Game& game, Color color) const {
    RankEvidence evidence;
    std::array<double, probed_ranks.size()> sums{};
    Position position = Game{game.setup()}.position(game.setup().first_player);
    for (const auto& [mover, move] : game.moves()) {
        position.give_move_to(mover);
        if (mover == color && !move.is_pass()) {
            for (std::size_t i = 0; i < sums.size(); ++i) {
                const float chance = policies_[i](position, 1, evidence.moves)[move.point()];
                sums[i] += weight_of_a_move * portable::log(chance + least_chance);
            }
            ++evidence.moves;
        }
        position.play(move);
    }
    for (int rank = lowest_rank; rank <= highest_rank; ++rank)
        evidence.log_likelihood.at(rank) = value_at(rank, sums);
    return evidence;
}

RankRange estimate_rank(std::span<const RankEvidence> games) {
    ByRank total{};
    for (const RankEvidence& game : games) {
        const ByRank by_form = weights_of(game.log_likelihood);
        for (int rank = lowest_rank; rank <= highest_rank; ++rank) {
            double likelihood = 0;
            double chances = 0;
            for (int form = lowest_rank; form <= highest_rank; ++form) {
                const double distance = (form - rank) / form_deviation;
                const double chance = portable::exp(static_cast<float>(-distance * distance / 2));
                likelihood += chance * by_form.at(form);
                chances += chance;
            }
            total.at(rank) += portable::log(static_cast<float>(likelihood / chances));
        }
    }
    return RankRange::of(weights_of(total), lowest_rank, 1);
}

} // namespace kosumi::play
