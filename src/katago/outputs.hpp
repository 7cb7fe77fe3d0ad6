#pragma once

#include "forward_pass.hpp"
#include "kosumi/katago/network.hpp"

namespace kosumi::katago {

/// Turns the board back, and the logits into probabilities and points. Every result is finite.
Outputs outputs_of(const Logits& logits, const Model& model, const Position& position,
                   const nn::Effort& effort);

} // namespace kosumi::katago
