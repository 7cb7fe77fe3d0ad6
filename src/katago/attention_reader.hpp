#pragma once

#include "layer_reader.hpp"

namespace kosumi::katago {

/// Reads the block after its name.
AttentionBlock read_attention(Tokens& tokens, LayerReader& layers, long channels);

} // namespace kosumi::katago
