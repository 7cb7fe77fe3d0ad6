#pragma once

#include "kosumi/play/settings.hpp"
#include "kosumi/records/game_info.hpp"
#include "kosumi/records/game_source.hpp"
#include "kosumi/review/review.hpp"

/// Which game and whose moves a review is about.
namespace kosumi::review {

/// A shorter game gets no review of itself, and adds nothing to practice or the statistics.
inline constexpr int fewest_moves_to_learn_from = 10;

struct ReviewedGame {
    records::GameSource source;
    sgf::Record record;
    Game game;

    /// The record's moves that `game` lacks: a handicap, or all before the board was edited.
    int skipped_moves() const { return static_cast<int>(record.moves.size()) - game.move_count(); }
    int number_of(const Mistake& mistake) const { return skipped_moves() + mistake.index + 1; }
    /// None unless Kosumi saved the game.
    std::optional<records::GameInfo> saved_info() const;
    /// In Unix milliseconds, and as a day such as "2026-12-26". If the record does not say, they
    /// are `now` and empty.
    std::pair<std::int64_t, std::string> when_played(std::int64_t now) const;
};

// These two throw an InputError.
std::filesystem::path latest_saved_game(const records::Settings& settings);
ReviewedGame load_for_review(const records::GameSource& source, const records::Settings& settings);

/// The player's side, or both if nothing says which that was.
std::vector<Color> colors_to_review(const sgf::Record& record, std::string_view player);
/// The side that `player` played alone from the start, if the record says so.
std::optional<Color> own_color(const ReviewedGame& subject, std::string_view player);

/// Takes the threads, memory and seed from the settings. The level's playouts do not apply to a
/// review.
ReviewRequest review_request(const play::Settings& settings, std::vector<Color> colors);

} // namespace kosumi::review
