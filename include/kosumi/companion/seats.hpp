#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/records/game_info.hpp"

namespace kosumi::companion {

inline constexpr std::string_view person_seat = "you";

/// From "you,easy". Throws an InputError.
std::vector<std::string> parse_seats(std::string_view list);

/// Who sits on each side of the board: the person, or Kosumi at a level. Several on one side move
/// in rotation (rengo).
struct Seats {
    ByColor<std::vector<std::string>> names;

    static Seats of(const records::GameInfo& info);
    /// Gives each empty side to Kosumi at `level`, except that the person takes one if still
    /// unseated.
    void fill_empty_sides(const std::string& level);
    records::GameInfo to_info() const;

    const std::string& to_move(const Game& game) const;
    bool is_empty() const { return names == decltype(names){}; }
    bool has_person(Color color) const;
    bool has_person() const { return has_person(Color::black) || has_person(Color::white); }
    /// Such as "you,easy".
    std::string list(Color color) const;
    /// "you" or "you and Kosumi (easy)".
    std::string describe(Color color) const;
};

} // namespace kosumi::companion
