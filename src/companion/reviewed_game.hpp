#pragma once

#include "kosumi/companion/review.hpp"
#include "kosumi/companion/settings.hpp"
#include "kosumi/sgf/record.hpp"

/// Which game and whose moves a review is about, and how its findings are worded.
namespace kosumi::companion {

struct ReviewedGame {
    std::filesystem::path path;
    std::string bytes;
    sgf::Record record;
    Game game;

    /// The record's moves that `game` lacks: a handicap, or all before the board was edited.
    int skipped_moves() const { return static_cast<int>(record.moves.size()) - game.move_count(); }
    int number_of(const Mistake& mistake) const { return skipped_moves() + mistake.index + 1; }
};

/// Without a file, the player's latest saved game. Throws an InputError.
ReviewedGame load_for_review(const std::optional<std::filesystem::path>& file,
                             const Settings& settings);
/// The player's side, or both if nothing says which that was.
std::vector<Color> colors_to_review(const sgf::Record& record, std::string_view player);

/// A heading, and a line for each of that colour's mistakes.
std::string mistakes_text(const ReviewedGame& subject, const Review& review, Color color);
/// The game's own file, with the review added as comments, marks and variations.
std::string annotated_game(const ReviewedGame& subject, const Review& review);

} // namespace kosumi::companion
