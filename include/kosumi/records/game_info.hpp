#pragma once

#include "kosumi/sgf/record.hpp"
#include "kosumi/sgf/writer.hpp"

/// What a saved game holds besides its moves. docs/records.md describes the format.
namespace kosumi::records {

/// How the result is known.
enum class Ending { none, count, provisional, resignation, estimate, settled };
/// For the person.
enum class Outcome { none, win, loss, draw };

struct GameInfo {
    std::string player{};
    /// None if Kosumi did not play for exactly one side. Such a game is not counted.
    std::optional<Color> engine_color{};
    std::string level{};
    /// The game counts at the easiest level that played in it.
    std::string easiest_level{};
    /// Rengo only: each side's list, such as "you,easy".
    ByColor<std::string> seats{};
    /// Unix time in milliseconds: the first save, and the latest move or result.
    std::int64_t started = 0;
    std::int64_t changed = 0;
    Ending ending = Ending::none;
    /// As in SGF's RE.
    std::string result{};
    bool is_forgotten = false;
    /// What level auto played at.
    std::optional<int> strength{};

    bool is_finished() const { return ending != Ending::none; }
    /// None unless the game counts in the statistics.
    Outcome outcome() const;
    void note_level(const std::string& name);
};

inline constexpr std::array<std::string_view, 4> level_names{"easy", "normal", "hard", "crazy"};
/// Follows the player's results, and so has no rank.
inline constexpr std::string_view auto_level = "auto";
/// The scale on which level auto moves.
inline constexpr int easy_strength = 0;
inline constexpr int normal_strength = 50;
inline constexpr int hard_strength = 100;

/// The place in `level_names`, or -1 for any other name.
int level_rank(std::string_view name);
/// Whether this is one of `level_names`, or auto.
bool is_preset(std::string_view name);
std::string_view to_string(Ending ending);

sgf::Properties properties_of(const GameInfo& info);
/// Throws an InputError for a file that Kosumi did not save, or whose properties are damaged.
GameInfo info_of(const sgf::Record& record);

} // namespace kosumi::records
