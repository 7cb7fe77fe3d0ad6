#pragma once

#include "kosumi/board/board_size.hpp"

namespace kosumi::play {

/// How a rank chooses its moves.
struct Manner {
    /// The rank whose moves the model is asked for.
    double model_rank = 0;
    /// 1 draws moves as often as the model expects them. Lower values favour the likely ones.
    double temperature = 1;
    /// How many of the moves drawn are read out. With one, nothing is read.
    int candidates = 1;
    /// The playouts for each candidate, which are the moves of one line.
    int depth = 0;
    /// A candidate that reads one point better becomes e to this power times as likely.
    double care = 0;
    /// The share of games that are played as a `novice` instead.
    double novice_share = 0;
};

/// Someone who has only just learnt the rules, and so is well below any rank that the model knows.
inline constexpr Manner novice{.model_rank = -15, .temperature = 1.4};

/// The manner that plays at `rank` on a board of this size.
Manner manner_of(double rank, BoardSize size);

} // namespace kosumi::play
