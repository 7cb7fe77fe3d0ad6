#pragma once

#include "kosumi/records/game_source.hpp"

namespace kosumi::companion {

/// A position from a file, to play on from.
struct StartPosition {
    sgf::Record record;
    /// Before the first move, where a problem would be.
    Game diagram;
    Game game;
};

/// The position before move `number`, or else the last one before any closing passes. Throws an
/// InputError.
StartPosition load_start_position(const records::GameSource& source, std::optional<int> number,
                                  const records::Settings& settings);

} // namespace kosumi::companion
