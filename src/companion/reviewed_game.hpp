#pragma once

#include "kosumi/companion/review.hpp"
#include "kosumi/companion/settings.hpp"
#include "kosumi/records/game_info.hpp"

/// Which game and whose moves a review is about.
namespace kosumi::companion {

/// A shorter game gets no review of itself, and adds nothing to practice or the statistics.
inline constexpr int fewest_moves_to_learn_from = 10;

struct ReviewedGame {
    std::filesystem::path path;
    std::string bytes;
    sgf::Record record;
    Game game;

    /// The record's moves that `game` lacks: a handicap, or all before the board was edited.
    int skipped_moves() const { return static_cast<int>(record.moves.size()) - game.move_count(); }
    int number_of(const Mistake& mistake) const { return skipped_moves() + mistake.index + 1; }
    /// None unless Kosumi saved the game.
    std::optional<records::GameInfo> saved_info() const;
};

/// A number, unless a file has that name, is a saved game as `kosumi-stats games` lists them.
/// Throws an InputError.
std::filesystem::path game_file_named(const std::filesystem::path& name, const Settings& settings);

/// Takes a file or a number, or without one the player's latest saved game. Throws an InputError.
ReviewedGame load_for_review(const std::optional<std::filesystem::path>& file,
                             const Settings& settings);
ReviewedGame parse_for_review(const std::filesystem::path& path, std::string bytes,
                              const Settings& settings);

/// The player's side, or both if nothing says which that was.
std::vector<Color> colors_to_review(const sgf::Record& record, std::string_view player);
/// The side that a saved game's person, or else `player`, played alone from the start.
std::optional<Color> own_color(const ReviewedGame& subject, std::string_view player);

/// With the usual playouts, whatever the level's are.
ReviewRequest review_request(const Settings& settings, std::vector<Color> colors);

} // namespace kosumi::companion
