#include "kosumi/play/panel.hpp"

namespace kosumi::play {

Panel::Panel(const NetworkEvaluator& first)
    : first_{first}, second_{NetworkEvaluator::of(nn::embedded_second_opinion(),
                                                  first.kernel().name)} {}

Evaluation Panel::evaluate(const Position& position, Symmetry symmetry) const {
    Evaluation mean;
    nn::add_share(mean, first_.evaluate(position, symmetry), 0.5F, position.board);
    // The two began as one network, and would make more of the same errors in one orientation.
    nn::add_share(mean, second_.evaluate(position, symmetry.opposite()), 0.5F, position.board);
    return mean;
}

} // namespace kosumi::play
