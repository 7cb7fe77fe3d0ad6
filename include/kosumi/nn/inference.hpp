#pragma once

#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/position.hpp"
#include "kosumi/board/symmetry.hpp"
#include "kosumi/kernels/kernel.hpp"
#include "kosumi/nn/network.hpp"

namespace kosumi::nn {

/// Shows the network the position turned by `symmetry`, and turns its answer back. Thread-safe.
Evaluation evaluate(const Network& network, const kernels::Kernel& kernel, const Position& position,
                    Symmetry symmetry = {});

/// Runs the residual blocks' convolutions once, for timing. Returns the number of products.
double run_convolutions(const Network& network, const kernels::Kernel& kernel, BoardSize size);

} // namespace kosumi::nn
