#pragma once

#include "kosumi/search/search.hpp"
#include "tree.hpp"

namespace kosumi::search {

/// What all the playouts of one search share.
struct Shared {
    const Evaluator& evaluator;
    Tree& tree;
    LeafCache& cache;
    const SearchParams& params;
    const Game& game;
    const Position& root;
    const Request& request;
    Utility utility;
    std::uint64_t seed;
};

/// Follows one line down the tree, evaluates where it ends, and adds the result along the way.
/// False if other threads were in the way, in which case nothing has changed.
bool run_playout(const Shared& shared);

} // namespace kosumi::search
