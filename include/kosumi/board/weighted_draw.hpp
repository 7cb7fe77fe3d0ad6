#pragma once

#include "kosumi/board/random.hpp"

namespace kosumi {

/// Draws one of a series of candidates in proportion to its weight, without storing them.
class WeightedDraw {
public:
    explicit WeightedDraw(Random& random) : random_{random} {}

    /// Whether the next candidate replaces the one drawn so far.
    bool takes(double weight) {
        total_ += weight;
        return random_.uniform() * total_ < weight;
    }

private:
    Random& random_;
    double total_ = 0;
};

} // namespace kosumi
