#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace kosumi {

enum class Counting { area, territory };
enum class Repetition { simple_ko, positional_superko, situational_superko };
enum class HandicapBonus { none, per_stone, per_stone_after_first };

struct Rules {
    std::string_view name = "area";
    Counting counting = Counting::area;
    Repetition repetition = Repetition::simple_ko;
    HandicapBonus handicap_bonus = HandicapBonus::none;
    bool allows_suicide = false;
    /// False if every stone on the board counts as alive.
    bool removes_dead_stones = true;
    /// Whether a territory count includes the eyes in a seki, as an area count always does.
    bool counts_territory_in_seki = false;

    /// The points that White gets for Black's handicap stones.
    int compensation(int handicap) const;
    /// Whether a cycle that neither side leaves, such as a triple ko, ends the game without a
    /// result. Area rules with simple ko also serve for unknown referees, who may forbid a cycle.
    bool voids_cycles() const {
        return counting == Counting::territory && repetition == Repetition::simple_ko;
    }

    bool operator==(const Rules&) const = default;
};

std::span<const Rules> all_rules();

/// By name, ignoring letter case and punctuation: "New Zealand" and "NZ" both find new_zealand.
std::optional<Rules> find_rules(std::string_view name);

} // namespace kosumi
