#pragma once

#include "kosumi/review/studied_games.hpp"

/// What keeps going wrong in one player's games.
namespace kosumi::review {

/// A mean, with its standard error.
struct Estimate {
    double mean = 0;
    double error = 0;
};

struct Example {
    /// Its place in `Selection::games`.
    std::size_t game = 0;
    Lesson lesson{};
};

enum class Standing {
    /// It recurs, and clearly costs more than it does people of the same rank.
    weakness,
    /// It recurs, and is among the costliest of the rest.
    common,
    unnamed,
};

struct Finding {
    Weakness kind{};
    /// In points a game.
    Estimate cost{};
    /// The same for people of the player's rank in games of these lengths. None without a rank.
    std::optional<Estimate> peers{};
    /// In how many games it shows.
    int games = 0;
    Standing standing = Standing::unnamed;
    std::vector<Example> examples{};
};

struct Study {
    Selection selection;
    /// None from too few moves.
    std::optional<play::RankRange> rank{};
    /// One for each kind, in the order in which to work on them.
    std::vector<Finding> findings{};
    /// How many games had no remembered review.
    int newly_reviewed = 0;
    /// Why the reviews could not be remembered. Empty if they were.
    std::string storage_failure{};
};

struct StudyRequest {
    /// The network for each board size. It is asked on the calling thread.
    std::function<const nn::Evaluator&(BoardSize)> evaluator_for;
    /// Where reviews are remembered. Empty for nowhere.
    std::filesystem::path data_folder{};
    std::optional<int> playouts{};
    int threads = 1;
    std::uint64_t seed = 0;
    std::string kernel{};
    /// For each finding that is named.
    int examples = 3;
    /// Gets the share of the work that is done, on one thread at a time.
    std::function<void(double)> progress{};
};

/// The result depends neither on the number of threads, nor on what was remembered.
Study study_games(Selection selection, const StudyRequest& request);

} // namespace kosumi::review
