#pragma once

#include "node.hpp"

#include <unordered_map>

namespace kosumi::search {

/// Owns the nodes and keeps their number bounded. A node may have several parents, so strictly this
/// is a graph without cycles. Discarded nodes are freed a few at a time during later playouts,
/// because freeing a large tree at once would delay a reply.
class Tree {
public:
    /// The key of a node that `find` never gives.
    static constexpr std::uint64_t unshared = 0;

    explicit Tree(std::int64_t capacity) : capacity_{capacity} {}

    /// Null when the tree is empty.
    Node* root() const { return root_.get(); }

    // Thread-safe.
    /// Counts a new node, which the caller then gives to a parent.
    void add(const std::shared_ptr<Node>& node, std::uint64_t key);
    /// Null if no node has the key.
    std::shared_ptr<Node> find(std::uint64_t key);
    void free_some();
    bool needs_pruning();

    // Only while no playout runs.
    void clear();
    /// Keeps only what lies below a move of the root, if anything does.
    void descend(Move move);
    /// Gives the root new candidates, and keeps what is known about those it had before.
    void replace_root(std::shared_ptr<const Leaf> leaf);
    /// Drops the least visited subtrees. Their moves keep their statistics.
    void prune();

private:
    void discard(std::shared_ptr<Node> node);
    std::int64_t prune_below(Node& node, std::int64_t least_visits);

    std::int64_t capacity_;
    std::atomic<std::int64_t> node_count_ = 0;
    std::shared_ptr<Node> root_;
    /// Part of every key, so that `clear` can hide the old nodes without going through them.
    std::uint64_t generation_ = 0;
    std::uint32_t pruning_pass_ = 0;
    /// Guards the two below.
    std::mutex lock_;
    std::unordered_map<std::uint64_t, std::weak_ptr<Node>> by_key_;
    std::vector<std::shared_ptr<Node>> discarded_;
};

} // namespace kosumi::search
