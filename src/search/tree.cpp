#include "tree.hpp"

#include <utility>

namespace kosumi::search {

std::unique_ptr<Node> Tree::make_node(std::shared_ptr<const Leaf> leaf) {
    node_count_.fetch_add(1, std::memory_order_relaxed);
    return std::make_unique<Node>(std::move(leaf));
}

void Tree::discard(std::unique_ptr<Node> node) {
    if (node) discarded_.push_back(std::move(node));
}

void Tree::free_some() {
    // More than a playout can add.
    constexpr int batch = 4;
    const std::scoped_lock lock{discarded_lock_};
    for (int freed = 0; freed < batch && !discarded_.empty(); ++freed) {
        const std::unique_ptr<Node> node = std::move(discarded_.back());
        discarded_.pop_back();
        for (Child& child : node->children) discard(std::move(child.node));
        node_count_.fetch_sub(1, std::memory_order_relaxed);
    }
}

bool Tree::needs_pruning() {
    if (node_count_.load(std::memory_order_relaxed) < capacity_) return false;
    const std::scoped_lock lock{discarded_lock_};
    return discarded_.empty();
}

void Tree::descend(Move move) {
    if (!root_) return;
    std::unique_ptr<Node> kept;
    for (Child& child : root_->children) {
        if (child.move == move) kept = std::move(child.node);
    }
    discard(std::exchange(root_, std::move(kept)));
}

void Tree::replace_root(std::shared_ptr<const Leaf> leaf) {
    ByPoint<Child*> known;
    if (root_) {
        for (Child& child : root_->children) known[child.move.point()] = &child;
    }
    std::unique_ptr<Node> fresh = make_node(std::move(leaf));
    for (const auto& [move, prior] : fresh->leaf->candidates) {
        Child* const old = known[move.point()];
        fresh->children.push_back(old != nullptr ? std::move(*old) : Child{.move = move});
        fresh->children.back().prior = prior;
    }
    discard(std::exchange(root_, std::move(fresh)));
}

void Tree::prune() {
    std::int64_t visits = 0;
    for (const Child& child : root_->children) visits += child.tally.visits;
    // This first guess usually needs one pass, over a small part of the tree.
    std::int64_t least_visits = 8 + 8 * visits / capacity_;
    while (prune_below(*root_, least_visits) > capacity_ / 2) least_visits *= 2;
}

std::int64_t Tree::prune_below(Node& node, std::int64_t least_visits) {
    std::int64_t kept = 1;
    for (Child& child : node.children) {
        if (child.tally.visits < least_visits) discard(std::move(child.node));
        if (child.node) kept += prune_below(*child.node, least_visits);
    }
    return kept;
}

} // namespace kosumi::search
