#pragma once

#include "kosumi/practice/exercise.hpp"
#include "kosumi/review/reviewed_game.hpp"

namespace kosumi::practice {

/// What a player keeps from reviews: exercises in practice.tsv, and the points lost in reviews.tsv.
/// Every function throws an InputError if one of those cannot be read or written.
class Notebook {
public:
    Notebook(std::filesystem::path data_folder, std::string player)
        : folder_{std::move(data_folder)}, player_{std::move(player)} {}

    /// Files the mistakes of `color`, the player's side, as exercises. One that is known already
    /// keeps its progress.
    void add_review(const review::ReviewedGame& subject, const review::Review& review,
                    Color color) const;
    /// The same for some mistakes of the player's in one game. The game does not count as reviewed.
    void add_mistakes(const review::ReviewedGame& subject,
                      std::span<const review::Mistake> mistakes) const;
    /// The player's finished games against Kosumi that have no review, the latest first.
    std::vector<std::filesystem::path> unreviewed_games() const;

    /// The exercises that are due on the day of `now`. Those that were missed before come first,
    /// and then the newest.
    std::vector<Exercise> due_exercises(std::int64_t now) const;
    void save(const Exercise& exercise) const;
    /// What is waiting and when, or how to get something to practise.
    std::string outlook(std::int64_t now) const;

private:
    std::vector<Exercise> exercises() const;
    std::string other_players_line() const;

    std::filesystem::path folder_;
    std::string player_;
};

/// Adds a review to the notebook of the person whose game it is, if that is the settings' player or
/// the game is among the saved ones, and games are being recorded. Returns whether it did. Throws
/// an InputError.
bool keep_review(const review::ReviewedGame& subject, const review::Review& review,
                 std::span<const Color> colors, const records::Settings& settings);

} // namespace kosumi::practice
