#pragma once

#include "kosumi/play/network_evaluator.hpp"

namespace kosumi::play {

/// The mean of a network and of the embedded second opinion, which learnt from another teacher.
/// They err in different positions, so the mean errs less than either. It takes twice the time.
class Panel final : public nn::Evaluator {
public:
    /// `first` must outlive the panel.
    explicit Panel(const NetworkEvaluator& first);

    /// The second opinion has learnt only this board.
    static constexpr BoardSize board_size = 19;

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override;
    bool is_small() const override { return true; }

private:
    const NetworkEvaluator& first_;
    NetworkEvaluator second_;
};

} // namespace kosumi::play
