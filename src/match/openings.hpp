#pragma once

#include "kosumi/match/match.hpp"

#include <future>
#include <mutex>

namespace kosumi::match {

/// The plan's own openings, in turn. Without those, each opening is a few plausible moves that
/// leave both sides' chances about as they were, and depends only on its number and the seed.
class Openings {
public:
    Openings(const Plan& plan, const nn::Evaluator& evaluator);

    /// Several threads may call this at once.
    Game game(int number);

private:
    /// Starts to draw the opening on another thread, unless that has been done.
    std::shared_future<Opening> request(int number);
    Opening draw(std::uint64_t seed) const;

    const Plan& plan_;
    const nn::Evaluator& evaluator_;
    /// Of the empty board, over all its orientations.
    Evaluation first_view_;
    std::mutex lock_;
    /// Last, since its threads use the other members until it is destroyed.
    std::map<int, std::shared_future<Opening>> drawn_;
};

} // namespace kosumi::match
