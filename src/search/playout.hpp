#pragma once

#include "kosumi/search/balance.hpp"
#include "kosumi/search/search.hpp"
#include "tree.hpp"

namespace kosumi::search {

/// What all the playouts of one search share.
struct Shared {
    const nn::Evaluator& evaluator;
    Tree& tree;
    LeafCache& cache;
    const SearchParams& params;
    const Game& game;
    const Position& root;
    const Request& request;
    Utility utility;
    Balance balance;
    std::uint64_t seed;
};

enum class PlayoutEnd {
    counted,
    /// Other threads were in the way.
    blocked,
    stopped,
};

/// Follows one line down the tree, evaluates where it ends, and adds the result along the way.
/// Unless it is counted, nothing has changed. `should_stop` is asked during a long evaluation.
PlayoutEnd run_playout(const Shared& shared, const std::function<bool()>& should_stop);

/// The one in which a search with this seed shows the network a position. `key` is its LeafCache's.
Symmetry symmetry_for(std::uint64_t key, std::uint64_t seed);

} // namespace kosumi::search
