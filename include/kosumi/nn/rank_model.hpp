#pragma once

#include "kosumi/nn/network.hpp"

/// A rank model is a network that predicts people's moves, with a table that steers it to a rank.
namespace kosumi::nn {

const Network& embedded_rank_model();

/// An ordinary network whose policy is that of a person of `rank`, in steps above 30 kyu. Its other
/// outputs mean nothing, and it must be shown positions without komi.
Network steered_to_rank(Network model, double rank);

/// Judges positions for the ranks. Unlike the main network it is never replaced, since the ranks
/// were calibrated with it.
const Network& embedded_rank_judge();

} // namespace kosumi::nn
