#include "tree.hpp"

#include <utility>

namespace kosumi::search {

void Tree::add(const std::shared_ptr<Node>& node, std::uint64_t key) {
    node_count_.fetch_add(1, std::memory_order_relaxed);
    if (key == unshared) return;
    const std::scoped_lock lock{lock_};
    // Two threads may have evaluated one position at once. The second node then stays private.
    if (by_key_.emplace(key + generation_, node).second) node->key = key + generation_;
}

std::shared_ptr<Node> Tree::find(std::uint64_t key) {
    if (key == unshared) return nullptr;
    const std::scoped_lock lock{lock_};
    const auto found = by_key_.find(key + generation_);
    return found != by_key_.end() ? found->second.lock() : nullptr;
}

void Tree::discard(std::shared_ptr<Node> node) {
    if (node) discarded_.push_back(std::move(node));
}

void Tree::free_some() {
    // More than a playout can add.
    constexpr int batch = 4;
    const std::scoped_lock lock{lock_};
    for (int freed = 0; freed < batch && !discarded_.empty(); ++freed) {
        const std::shared_ptr<Node> node = std::move(discarded_.back());
        discarded_.pop_back();
        // Another parent still has it. New parents come only from `find`, which is locked out.
        if (node.use_count() > 1) continue;
        by_key_.erase(node->key);
        for (Child& child : node->children) discard(std::move(child.node));
        node_count_.fetch_sub(1, std::memory_order_relaxed);
    }
}

bool Tree::needs_pruning() {
    if (node_count_.load(std::memory_order_relaxed) < capacity_) return false;
    const std::scoped_lock lock{lock_};
    return discarded_.empty();
}

void Tree::clear() {
    discard(std::move(root_));
    ++generation_;
}

void Tree::descend(Move move) {
    if (!root_) return;
    std::shared_ptr<Node> kept;
    for (const Child& child : root_->children) {
        if (child.move == move) kept = child.node;
    }
    discard(std::exchange(root_, std::move(kept)));
}

void Tree::replace_root(std::shared_ptr<const Leaf> leaf) {
    ByPoint<const Child*> known;
    if (root_) {
        for (const Child& child : root_->children) {
            if (!child.is_banned) known[child.move.point()] = &child;
        }
    }
    auto fresh = std::make_shared<Node>(std::move(leaf));
    add(fresh, unshared);
    for (const Candidate& candidate : fresh->leaf->candidates) {
        const Child* const old = known[candidate.move.point()];
        fresh->children.push_back(old != nullptr ? *old : Child{.move = candidate.move});
        fresh->children.back().prior = candidate.prior;
    }
    discard(std::exchange(root_, std::move(fresh)));
}

void Tree::prune() {
    // This first guess usually needs one pass, over a small part of the tree.
    std::int64_t least_visits = 8 + 8 * root_->stats.visits / capacity_;
    for (++pruning_pass_; prune_below(*root_, least_visits) > capacity_ / 2; ++pruning_pass_)
        least_visits *= 2;
}

/// Returns how many nodes stay, apart from those that this pass has seen before.
std::int64_t Tree::prune_below(Node& node, std::int64_t least_visits) {
    if (std::exchange(node.pruning_pass, pruning_pass_) == pruning_pass_) return 0;
    std::int64_t kept = 1;
    for (Child& child : node.children) {
        if (child.stats.visits < least_visits) discard(std::move(child.node));
        if (child.node) kept += prune_below(*child.node, least_visits);
    }
    return kept;
}

} // namespace kosumi::search
