#pragma once

#include "kosumi/board/position.hpp"
#include "spin_lock.hpp"

#include <vector>

namespace kosumi::search {

/// How much better a position turned out, for the player to move, than the network said.
struct Bias {
    float win_rate = 0;
    float lead = 0;
};

/// A network that misjudges a local sequence does so wherever in the tree that sequence is played.
/// This table averages the errors that the search has found, by the last two moves and the stones
/// around them, so that new evaluations of the same sequence can be corrected at once. Thread-safe.
class BiasTable {
public:
    /// What one node has put into the table. A newer finding replaces it.
    struct Share {
        /// Zero for a node that takes no part.
        std::uint32_t key = 0;
        std::uint32_t generation = 0;
        float weight = 0;
        Bias bias{};
    };

    explicit BiasTable(std::size_t capacity) : entries_(capacity) {}

    static Share share_for(const Position& position);
    /// Replaces the node's finding, and returns the mean of all findings. Weight 0 only looks.
    Bias update(Share& share, Bias found, float weight);
    void clear();

private:
    struct Entry {
        std::uint32_t key = 0;
        /// Changes when another sequence takes the entry over, which voids the older shares.
        std::uint32_t generation = 0;
        double weight = 0;
        double win_rates = 0;
        double leads = 0;
        SpinLock lock;
    };

    std::vector<Entry> entries_;
};

} // namespace kosumi::search
