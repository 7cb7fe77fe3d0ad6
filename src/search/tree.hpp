#pragma once

#include "node.hpp"

namespace kosumi::search {

/// Owns the nodes and keeps their number bounded. Discarded nodes are freed a few at a time during
/// later playouts, because freeing a large tree at once would delay a reply.
class Tree {
public:
    explicit Tree(std::int64_t capacity) : capacity_{capacity} {}

    /// Null when the tree is empty.
    Node* root() const { return root_.get(); }

    // Thread-safe.
    std::unique_ptr<Node> make_node(std::shared_ptr<const Leaf> leaf);
    void free_some();
    bool needs_pruning();

    // Only while no playout runs.
    void clear() { discard(std::move(root_)); }
    /// Keeps only what lies below a move of the root, if anything does.
    void descend(Move move);
    /// Gives the root new candidates, and keeps what is known about those it had before.
    void replace_root(std::shared_ptr<const Leaf> leaf);
    /// Drops the least visited subtrees. Their moves keep their statistics.
    void prune();

private:
    void discard(std::unique_ptr<Node> node);
    std::int64_t prune_below(Node& node, std::int64_t least_visits);

    std::int64_t capacity_;
    std::atomic<std::int64_t> node_count_ = 0;
    std::unique_ptr<Node> root_;
    std::mutex discarded_lock_;
    std::vector<std::unique_ptr<Node>> discarded_;
};

} // namespace kosumi::search
