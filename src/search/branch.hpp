#pragma once

#include "node.hpp"

namespace kosumi::search {

/// A copy of a child that is safe to read without the lock.
struct Branch {
    Move move;
    float policy;
    Stats stats;
    const Node* node;
};

inline std::vector<Branch> branches_of(const Node& node) {
    std::vector<Branch> branches;
    const std::scoped_lock lock{node.lock};
    auto candidate = node.leaf->candidates.begin();
    for (const Child& child : node.children) {
        const float policy = candidate++->policy;
        if (!child.is_banned)
            branches.push_back({child.move, policy, child.stats, child.node.get()});
    }
    return branches;
}

} // namespace kosumi::search
