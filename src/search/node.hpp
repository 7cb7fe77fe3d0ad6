#pragma once

#include "kosumi/search/params.hpp"
#include "leaf.hpp"
#include "spin_lock.hpp"
#include "stats.hpp"

namespace kosumi::search {

struct Node;

struct Child {
    Move move{};
    bool is_banned = false;
    /// Playouts that are below this move just now.
    std::int16_t pending = 0;
    float prior = 0;
    /// The node's as of the last visit through this move, for the player who makes it.
    Stats stats{};
    /// Null before the first visit, and after pruning.
    std::shared_ptr<Node> node{};
};

/// Every value is for the player to move.
struct Node {
    explicit Node(std::shared_ptr<const Leaf> evaluated)
        : leaf{std::move(evaluated)}, own{1, leaf->weight, leaf->win_rate, leaf->lead}, stats{own} {
    }

    /// Works out `stats` anew. The caller holds the lock.
    void update_stats() {
        StatsSum sum;
        sum.add(own);
        std::int64_t visits = own.visits;
        for (const Child& child : children) {
            visits += child.stats.visits;
            if (child.stats.visits > 0 && !child.is_banned) sum.add(child.stats);
        }
        stats = sum.pooled(visits);
    }

    const std::shared_ptr<const Leaf> leaf;
    /// The playouts that ended here.
    Stats own;
    /// Those and the children's together.
    Stats stats;
    /// One for each of the first candidates; added as the search gets to them.
    std::vector<Child> children;
    /// Guards the three above.
    mutable SpinLock lock;

    // For the Tree.
    std::uint32_t pruning_pass = 0;
    std::uint64_t key = 0;
};

/// The child that the next playout should follow (PUCT), added if it is new. Null if every move is
/// banned, or another thread's evaluation must be waited for. The caller holds the node's lock.
Child* select_child(Node& node, const Utility& utility, const SearchParams& params, bool is_root);

} // namespace kosumi::search
