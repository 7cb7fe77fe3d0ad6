#pragma once

#include "kosumi/nn/evaluator.hpp"
#include "kosumi/search/params.hpp"

namespace kosumi::search {

/// A small network judges a close game far better than a decided one, in which it stops caring
/// which groups live. So it is shown a komi that makes the root about even, and its answers are
/// turned back into those for the real komi.
class Balance {
public:
    /// Shows the real komi.
    Balance() = default;
    /// `known_lead` is the mover's, if an earlier search has found it. Without it, the network is
    /// asked up to three times.
    Balance(const nn::Evaluator& evaluator, const Position& root, const SearchParams& params,
            std::optional<float> known_lead = {});

    /// The position as the network is to see it.
    Position shown(Position position) const;
    /// Takes the network's answer about `shown(position)`.
    Evaluation restored(Evaluation evaluation, const Position& position) const;

private:
    /// Added to the komi.
    float shift_ = 0;
};

} // namespace kosumi::search
