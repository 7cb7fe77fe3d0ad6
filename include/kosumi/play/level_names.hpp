#pragma once

#include <array>
#include <string_view>

/// The levels by name. Saved games and statistics use this header, and link nothing else of `play`.
namespace kosumi::play {

/// From the weakest to the strongest. Each has its file in configs/.
inline constexpr std::array<std::string_view, 4> level_names{"easy", "normal", "hard", "crazy"};
/// Follows the player's results, and so has no place among them.
inline constexpr std::string_view auto_level = "auto";
/// A level whose budget or way of choosing the options have changed.
inline constexpr std::string_view custom_level = "custom";

/// The scale on which level auto moves.
inline constexpr int easy_strength = 0;
inline constexpr int normal_strength = 50;
inline constexpr int hard_strength = 100;
/// Where each of `level_names` stands on that scale. Auto stops short of the last.
inline constexpr std::array level_strengths{easy_strength, normal_strength, hard_strength, 125};

/// The place in `level_names`, or -1 for any other name.
constexpr int level_rank(std::string_view name) {
    int rank = 0;
    for (const std::string_view level : level_names) {
        if (name == level) return rank;
        ++rank;
    }
    return -1;
}

/// Whether the name alone says how to play: one of `level_names`, or auto.
constexpr bool is_preset(std::string_view name) {
    return name == auto_level || level_rank(name) >= 0;
}

} // namespace kosumi::play
