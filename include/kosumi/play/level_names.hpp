#pragma once

#include "kosumi/play/ranks.hpp"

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

/// The scale on which level auto moved in release 1.0.0, and which its saved games use.
inline constexpr int easy_strength = 0;
inline constexpr int normal_strength = 50;
inline constexpr int hard_strength = 100;

/// The ranks of `level_names`. Easy and normal play at theirs. Those of hard and crazy are
/// estimates, for rating the people who play them.
inline constexpr std::array<RankBySize, level_names.size()> level_ranks{{
    {kyu(23), kyu(17), kyu(15)},
    {kyu(7), kyu(6), kyu(5)},
    {dan(6), dan(6), dan(6)},
    {dan(9), dan(9), dan(9)},
}};

/// The place in `level_names`, or -1 for any other name.
constexpr int level_rank(std::string_view name) {
    int rank = 0;
    for (const std::string_view level : level_names) {
        if (name == level) return rank;
        ++rank;
    }
    return -1;
}

/// The rank of a level such as "12k", if Kosumi plays at it.
constexpr std::optional<int> opponent_rank(std::string_view name) {
    const std::optional<int> rank = parse_rank(name);
    return rank && *rank >= weakest_opponent && *rank <= strongest_opponent ? rank : std::nullopt;
}

/// Whether the name alone says how to play: one of `level_names`, a rank, or auto.
constexpr bool is_preset(std::string_view name) {
    return name == auto_level || level_rank(name) >= 0 || opponent_rank(name);
}

/// None for auto and custom.
constexpr std::optional<double> rank_of_level(std::string_view name, BoardSize size) {
    const int place = level_rank(name);
    if (place >= 0) return level_ranks.at(place).on(size);
    return opponent_rank(name);
}

/// For a strength from `easy_strength` to `hard_strength`.
constexpr double rank_of_strength(int strength, BoardSize size) {
    const bool is_low = strength < normal_strength;
    const double weaker = level_ranks[is_low ? 0 : 1].on(size);
    const double stronger = level_ranks[is_low ? 1 : 2].on(size);
    return weaker +
           (stronger - weaker) * (strength - (is_low ? 0 : normal_strength)) / normal_strength;
}

/// The lowest strength that reaches this rank, or else `hard_strength`.
constexpr int strength_of_rank(double rank, BoardSize size) {
    int strength = easy_strength;
    while (strength < hard_strength && rank_of_strength(strength, size) < rank) ++strength;
    return strength;
}

/// A level's name as the records spell it: "12k" for "12 kyu". `name` is in lower case.
inline std::string usual_spelling(std::string_view name) {
    const std::optional<int> rank = parse_rank(name);
    return rank ? rank_name(*rank) : std::string{name};
}

} // namespace kosumi::play
