#pragma once

#include "kosumi/search/balance.hpp"
#include "kosumi/search/report.hpp"

namespace kosumi::scoring {

/// From -1 to 1, for the colour of `stones`, which must not be empty.
float mean_safety(const Board& board, const search::Report& report, const PointSet& stones);

/// The network, made to play for points, and mostly around some groups.
class FightEvaluator final : public nn::Evaluator {
public:
    /// `black_lead` counts as an even game.
    FightEvaluator(const nn::Evaluator& network, const Position& position, float black_lead);

    float even_lead() const { return even_lead_; }
    /// The fight is around `groups` as they have grown by now, and their weak neighbours.
    void focus_on(const PointSet& groups, const Board& board, const search::Report& report);

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override;

private:
    const nn::Evaluator& network_;
    float even_lead_;
    search::Balance balance_;
    PointSet arena_;
};

} // namespace kosumi::scoring
