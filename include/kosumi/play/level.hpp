#pragma once

#include "kosumi/play/level_names.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kosumi::play {

/// How Kosumi plays. The defaults are those of a bare budget: the best move, with no help.
struct Level {
    std::string name{custom_level};
    std::optional<int> playouts{};
    std::optional<double> move_time{};
    /// 0 plays the best move. Higher values pick among likely moves ever more evenly.
    double temperature = 0;
    bool resigns = true;
    /// Whether coaching points out Kosumi's own stones in atari.
    bool gives_hints = false;
    /// Whether a clock replaces the budget, instead of only shortening it.
    bool uses_clock = false;
    /// A small board leaves less room for weak moves to add up, and may need a higher temperature.
    std::optional<double> temperature_9x9{};
    /// From 0 to 1: how much of its attention stays near the last two moves.
    double focus = 0;
    std::optional<double> temperature_13x13{};
    /// Seconds after which a slow machine gives up on the rest of the playouts. Unlike `move_time`
    /// it is no part of the budget, and is dropped where a move must be repeatable.
    std::optional<double> time_cap{};
    /// With a rank, Kosumi plays like a person. The budget, temperatures and focus then describe a
    /// search of about the same strength, which takes over if an option changes any of them.
    std::optional<RankBySize> rank{};

    /// Runs in straight lines between the temperatures that are given for 9x9, 13x13 and 19x19.
    double temperature_on(int size) const;

    /// False if the key is not a level's. Throws an InputError for a bad value.
    bool set(std::string_view key, std::string_view value);

    bool operator==(const Level&) const = default;
};

/// The names that `preset` takes, for menus.
std::vector<std::string> preset_names();

/// A rank, or a level from configs/, which the build embeds. Any letter case.
/// Throws an InputError.
Level preset(std::string_view name);

/// `level` as a search, with the budget and the way of choosing of a strength from easy (0) to
/// hard (100).
Level at_strength(Level level, int strength);
/// `level` as a person of this rank.
Level at_rank(Level level, int rank);

} // namespace kosumi::play
