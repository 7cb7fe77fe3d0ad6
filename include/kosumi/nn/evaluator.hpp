#pragma once

#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/position.hpp"
#include "kosumi/board/symmetry.hpp"

#include <functional>

namespace kosumi::nn {

/// How a search wants a position judged. An evaluator that is quick anyway ignores all but the
/// symmetry.
struct Effort {
    Symmetry symmetry{};
    /// How many threads may work on this one position.
    int threads = 1;
    /// From 0 to 1: how far the policy favours the moves that turn out better than expected, if the
    /// network predicts those.
    float optimism = 0;
    /// Asked every few milliseconds, on the calling thread. May be empty.
    std::function<bool()> should_stop{};
};

/// A network, as the search and the count see it. Every function may be called from several threads
/// at once, and results are in the position's own orientation.
class Evaluator {
public:
    virtual ~Evaluator() = default;

    virtual Evaluation evaluate(const Position& position, Symmetry symmetry) const = 0;
    /// None if the effort was stopped.
    virtual std::optional<Evaluation> try_evaluate(const Position& position,
                                                   const Effort& effort) const {
        return evaluate(position, effort.symmetry);
    }
    /// The work of one evaluation, where that of the embedded network is 1. It is the same on every
    /// computer.
    virtual double cost(BoardSize /*size*/) const { return 1; }

    /// Whether this is one of Kosumi's own networks, whose known faults the search makes up for.
    /// Its evaluations have a `win_slope`.
    virtual bool is_small() const { return false; }

    /// The embedded network, for a costly one: it counts the games, and steps in where there is no
    /// time for even one evaluation.
    virtual const Evaluator& stand_in() const { return *this; }

    /// Whether this is a KataGo network with an embedded one behind it.
    bool is_expert() const { return &stand_in() != this; }
    bool is_costly(BoardSize size) const { return cost(size) > 1; }
    /// As many playouts as take the time of `playouts` with the embedded network, and at least one.
    std::int64_t affordable(std::int64_t playouts, BoardSize size) const;
    /// The mean over `count` symmetries, starting with number `first`.
    Evaluation average(const Position& position, int count = Symmetry::count, int first = 0) const;
};

} // namespace kosumi::nn
