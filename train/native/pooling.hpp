#pragma once

#include <cstdint>

namespace kosumi::training {

/// In place, gives each of the first 16 channels its maximum over the point's cluster. `leaders` is
/// (board, 2, point), and `sources` (board, 2, point, 8) gets the point that each value came from.
extern "C" void kosumi_gather(long boards, long points, long channels, const std::int16_t* leaders,
                              float* values, std::int16_t* sources);

/// In place, moves each gradient to the point that its value came from.
extern "C" void kosumi_gather_backward(long boards, long points, long channels,
                                       const std::int16_t* leaders, const std::int16_t* sources,
                                       float* gradients);

} // namespace kosumi::training
