#pragma once

#include "kosumi/reading/enclosure.hpp"
#include "kosumi/scoring/status.hpp"

#include <string>

namespace kosumi::explain {

/// Why some stones are dead. Every cause but the last rests on a proof or a count, which take the
/// living stones around the group to be safe.
struct DeadGroup {
    enum class Cause {
        too_few_liberties,
        no_eye,
        one_eye,
        false_eye,
        killing_shape,
        /// Too few points are left that could become eyes. This is a count, whereas the causes
        /// above are proved by reading.
        no_room,
        judgement,
    };

    Color color = Color::black;
    PointSet stones{};
    /// A stone of its biggest chain.
    Point key_stone{};
    Cause cause = Cause::judgement;
    PointSet liberties{};
    PointSet eye_space{};
    PointSet false_eyes{};
    /// Where the key stone's death was proved.
    std::optional<reading::Enclosure> enclosure{};

    /// One sentence.
    std::string text() const;
};

/// The biggest first. Dead chains that share a liberty are one group.
std::vector<DeadGroup> explain_dead_groups(const Board& board, const scoring::Status& status);

/// A numbered line for each.
std::string dead_groups_text(std::span<const DeadGroup> groups);

} // namespace kosumi::explain
