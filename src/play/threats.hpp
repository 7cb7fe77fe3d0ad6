#pragma once

#include "kosumi/search/search.hpp"

namespace kosumi::play {

/// A short search of any position, for one colour's moves among some points.
using LocalProbe = std::function<search::Report(const Game&, Color, const PointSet&)>;

/// A defence, if `choice` overlooks a threat that the opponent's last move has made.
///
/// The search can miss a tesuji that the network thinks unlikely, because it would have to find it
/// anew after every move elsewhere. So once the move is chosen, the opponent gets one search that
/// looks nowhere but around their last stone. If that `quick` one finds something, which is rare,
/// `careful` ones must confirm it and find the defence.
std::optional<Move> defence_against_threat(const Game& game, Color color,
                                           const search::MoveReport& choice,
                                           const LocalProbe& quick, const LocalProbe& careful);

} // namespace kosumi::play
