#pragma once

#include "dead_groups.hpp"
#include "line_diagram.hpp"

namespace kosumi::companion {

/// How a dead group would leave the board if play went on.
struct Capture {
    std::string introduction{};
    /// The last move takes the group's key stone. Empty if Kosumi found no such line.
    std::vector<LineDiagram> diagrams{};
    std::string conclusion{};
};

/// The group's owner moves first. The line is the proof's where there is one, and otherwise the
/// network's.
Capture show_capture(const Game& game, const DeadGroup& group, const search::Evaluator& evaluator);

} // namespace kosumi::companion
