#pragma once

#include "leaf.hpp"

#include <atomic>
#include <thread>

namespace kosumi::search {

/// One byte where a mutex has forty. Nodes are held for well under a microsecond.
class SpinLock {
public:
    void lock() {
        while (is_held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
    }
    void unlock() { is_held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> is_held_ = false;
};

/// The results of the playouts through a move, for the player who makes it.
struct Tally {
    std::int64_t visits = 0;
    double wins = 0;
    double squared_wins = 0;
    double leads = 0;
    double squared_leads = 0;

    void add(double win_rate, double lead) {
        ++visits;
        wins += win_rate;
        squared_wins += win_rate * win_rate;
        leads += lead;
        squared_leads += lead * lead;
    }
    double win_rate() const { return wins / static_cast<double>(visits); }
    double lead() const { return leads / static_cast<double>(visits); }
};

struct Node;

struct Child {
    Move move{};
    bool is_banned = false;
    /// Playouts that are below this move just now.
    std::int16_t pending = 0;
    float prior = 0;
    Tally tally{};
    /// Null before the first visit, and after pruning.
    std::unique_ptr<Node> node{};
};

struct Node {
    explicit Node(std::shared_ptr<const Leaf> evaluated) : leaf{std::move(evaluated)} {}

    const std::shared_ptr<const Leaf> leaf;
    /// One for each of the first candidates; added as the search gets to them.
    std::vector<Child> children;
    /// Guards `children`.
    mutable SpinLock lock;
};

/// Weighs winning against points.
struct Utility {
    /// Points count most near the lead that is expected, so they still matter in a decided game.
    double expected_lead = 0;
    double lead_scale = 1;

    double operator()(double win_rate, double lead) const {
        constexpr double lead_weight = 0.3;
        const double surplus = (lead - expected_lead) / lead_scale;
        return 2 * win_rate - 1 + lead_weight * surplus / (1 + std::abs(surplus));
    }
    Utility for_opponent() const { return {-expected_lead, lead_scale}; }
};

/// The child that the next playout should follow (PUCT), added if it is new. Null if every move is
/// banned or is being evaluated by another thread. The caller holds the node's lock.
Child* select_child(Node& node, const Utility& utility, bool is_root);

} // namespace kosumi::search
