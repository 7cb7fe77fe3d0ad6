#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace kosumi::search {

/// Weighted means over the evaluations in a subtree, for one of the players.
struct Stats {
    std::int64_t visits = 0;
    /// How much the means count for. An ordinary evaluation adds 1.
    float weight = 0;
    float win_rate = 0;
    float lead = 0;
    float win_variance = 0;
    float lead_variance = 0;

    Stats for_opponent() const {
        return {visits, weight, 1 - win_rate, -lead, win_variance, lead_variance};
    }
    /// The same means, with the weight of only so many of the visits.
    Stats counted_as(std::int64_t count) const {
        const float share = static_cast<float>(count) / static_cast<float>(visits);
        return {count, weight * share, win_rate, lead, win_variance, lead_variance};
    }
};

/// Pools several Stats into one.
class StatsSum {
public:
    void add(const Stats& part) {
        const double weight = part.weight;
        const double win_rate = part.win_rate;
        const double lead = part.lead;
        weight_ += weight;
        wins_ += weight * win_rate;
        leads_ += weight * lead;
        squared_wins_ += weight * (win_rate * win_rate + part.win_variance);
        squared_leads_ += weight * (lead * lead + part.lead_variance);
    }

    /// Something must have been added.
    Stats pooled(std::int64_t visits) const {
        const double win_rate = wins_ / weight_;
        const double lead = leads_ / weight_;
        const auto variance = [&](double squares, double mean) {
            return static_cast<float>(std::max(0.0, squares / weight_ - mean * mean));
        };
        return {.visits = visits,
                .weight = static_cast<float>(weight_),
                .win_rate = static_cast<float>(win_rate),
                .lead = static_cast<float>(lead),
                .win_variance = variance(squared_wins_, win_rate),
                .lead_variance = variance(squared_leads_, lead)};
    }

private:
    double weight_ = 0;
    double wins_ = 0;
    double leads_ = 0;
    double squared_wins_ = 0;
    double squared_leads_ = 0;
};

/// Weighs winning against points.
struct Utility {
    /// Points count most near the lead that is expected, so they still matter in a decided game.
    double expected_lead = 0;
    double lead_scale = 1;
    double lead_weight = 0;

    double operator()(const Stats& stats) const {
        const double surplus = (stats.lead - expected_lead) / lead_scale;
        return 2 * stats.win_rate - 1 + lead_weight * surplus / (1 + std::abs(surplus));
    }
    Utility for_opponent() const { return {-expected_lead, lead_scale, lead_weight}; }
};

} // namespace kosumi::search
