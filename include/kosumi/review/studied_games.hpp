#pragma once

#include "kosumi/review/game_study.hpp"
#include "kosumi/review/reviewed_game.hpp"

/// Which games, and whose moves, a report on many games is about.
namespace kosumi::review {

struct StudiedGame {
    ReviewedGame subject;
    /// The player's side.
    Color color = Color::black;
    /// Such as "2026-12-26", or empty if the record does not say.
    std::string day{};
    GameStudy study{};
};

struct Selection {
    /// Empty if the games were chosen by colour alone.
    std::string player{};
    /// The oldest first. Those without a date come before them, in the order given.
    std::vector<StudiedGame> games{};
    // How many were left out, and why.
    int copies = 0;
    int without_player = 0;
    int other_color = 0;
    int too_short = 0;
};

/// The games of `player`, or if that is none, of whoever is in nearly all of them. Where two are,
/// `likely_player` may decide. A `color` keeps only the player's games with it, and without a
/// `player` it names the side in every game. Throws an InputError if no game is left, or it is not
/// clear whose they are.
Selection select_games(std::vector<ReviewedGame> games, const std::optional<std::string>& player,
                       std::optional<Color> color, std::string_view likely_player);

} // namespace kosumi::review
