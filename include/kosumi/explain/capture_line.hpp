#pragma once

#include "kosumi/explain/dead_groups.hpp"
#include "kosumi/explain/line_diagram.hpp"

namespace kosumi::explain {

/// How a dead group would leave the board if play went on.
struct Capture {
    std::string introduction{};
    /// The last move takes the group's key stone. Empty if Kosumi found no such line.
    std::vector<LineDiagram> diagrams{};
    std::string conclusion{};
};

/// The group's owner moves first. The line is the proof's where there is one, and otherwise the
/// network's.
Capture show_capture(const Game& game, const DeadGroup& group, const nn::Evaluator& evaluator);

} // namespace kosumi::explain
