#pragma once

#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"

/// RU, and the private KEX that holds the exact rules where other programs have no name for them.
namespace kosumi::sgf {

struct RecordedRules {
    /// None if the record names none, or an unknown set.
    std::optional<Rules> rules{};
    /// A sentence for the user, or empty.
    std::string warning{};
};
RecordedRules recorded_rules(const Record& record);

Properties rules_properties(const Game& game);

} // namespace kosumi::sgf
