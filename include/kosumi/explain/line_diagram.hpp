#pragma once

#include "kosumi/board/game.hpp"

#include <string>

namespace kosumi::explain {

/// Moves as a book prints them: numbered from 1 on the position before them, with nothing removed.
struct LineDiagram {
    Game position;
    /// At most nine, each on a point of its own that is empty in the position.
    std::vector<PlayedMove> moves{};

    /// Such as "Black plays 1 and 3, White plays 2."
    std::string caption() const;
};

/// At least one. A new diagram begins where a number would have two digits or cover a stone. The
/// colours take turns in `line`, whose passes get no number.
std::vector<LineDiagram> line_diagrams(Game position, Color first, std::span<const Move> line);

} // namespace kosumi::explain
