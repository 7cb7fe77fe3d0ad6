#pragma once

#include "kosumi/board/board_size.hpp"
#include "kosumi/play/level_names.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace kosumi::play {

/// Playing by a tree search. The defaults play the best move.
struct SearchStyle {
    std::optional<int> playouts{};
    std::optional<double> move_time{};
    /// 0 plays the best move. Higher values pick among likely moves ever more evenly.
    double temperature = 0;
    /// A small board leaves less room for weak moves to add up, and may need a higher temperature.
    std::optional<double> temperature_9x9{};
    std::optional<double> temperature_13x13{};
    /// From 0 to 1: how much of its attention stays near the last two moves.
    double focus = 0;

    /// Runs in straight lines between the temperatures that are given for 9x9, 13x13 and 19x19.
    double temperature_on(BoardSize size) const;

    bool operator==(const SearchStyle&) const = default;
};

/// How Kosumi plays: by a search, or like a person of some rank.
struct Level {
    std::string name{custom_level};
    std::variant<SearchStyle, RankBySize> method{};
    bool resigns = true;
    /// Whether coaching points out Kosumi's own stones in atari.
    bool gives_hints = false;
    /// Whether a clock replaces the budget, instead of only shortening it.
    bool uses_clock = false;
    /// Seconds after which a slow machine stops thinking. Unlike `SearchStyle::move_time` it is no
    /// part of the budget, and is dropped where a move must be repeatable.
    std::optional<double> time_cap{};

    bool is_rank() const { return std::holds_alternative<RankBySize>(method); }
    // Each of these may be called only on a level of its own kind.
    const RankBySize& rank() const { return std::get<RankBySize>(method); }
    const SearchStyle& search() const { return std::get<SearchStyle>(method); }
    SearchStyle& search() { return std::get<SearchStyle>(method); }

    /// For a search. False if the key is not a level's. Throws an InputError for a bad value.
    bool set(std::string_view key, std::string_view value);

    bool operator==(const Level&) const = default;
};

/// The names that `preset` takes, for menus.
std::vector<std::string> preset_names();

/// A rank, or a level from configs/, which the build embeds. Any letter case.
/// Throws an InputError.
Level preset(std::string_view name);
/// The same, but where the preset is a rank, a search of about that strength. This is the level
/// that an option for the budget, the temperature or the focus then changes.
Level searching_preset(std::string_view name);

/// The search for a strength from easy (0) to hard (100).
SearchStyle search_of_strength(int strength);
/// `level` as a person of this rank.
Level at_rank(Level level, int rank);

} // namespace kosumi::play
