#pragma once

#include "kosumi/board/position.hpp"

#include <string>
#include <vector>

namespace kosumi::test {

struct TinyShape {
    int version = 15;
    /// A letter for each block: c (convolutions), p (pooling), n (nested "cp"), t (nested "af"),
    /// a (attention with learnt rotations), r (with fixed ones) and f (feed-forward).
    std::string blocks = "cp";
    bool is_binary = true;
    int channels = 24;
    /// Added to the mover's lead, so that a test can tell this network's answers from any other's.
    double lead = 0;
    bool is_human_model = false;
};

/// A file in KataGo's format with random weights, and what it should make of one position. That is
/// worked out in plain doubles, by code that the engine does not share.
struct TinyNetwork {
    std::string file;
    /// Before the softmax and the tanh. Row by row from the top, and then the pass.
    std::vector<double> policy;
    std::vector<double> optimistic_policy;
    std::vector<double> ownership;
    double lead = 0;
};

TinyNetwork tiny_network(const TinyShape& shape, const Position& position = {.board = Board{2}});

std::string gzipped(std::string_view bytes);

} // namespace kosumi::test
