#pragma once

#include "kosumi/practice/drill.hpp"

#include <filesystem>

namespace kosumi::practice {

/// How a player does at the problems that Kosumi makes, as skills.tsv keeps it. The constructor and
/// `save` throw an InputError if that file cannot be read or written.
class Skills {
public:
    /// A player who is not in the file starts as a beginner.
    Skills(std::filesystem::path data_folder, std::string player);

    /// The rank at which each theme is to be set.
    const ByTheme<double>& ranks() const { return ranks_; }
    bool has_results() const { return tried_ > 0; }
    double mean_rank() const;
    void start_at(double rank);
    /// Moves the theme's rank, and the others' by half as much, so that the player comes to solve
    /// seven problems in ten.
    void note(Theme theme, bool was_solved);
    void save();

private:
    struct Tally {
        int tried = 0;
        int solved = 0;
    };

    std::filesystem::path folder_;
    std::string player_;
    ByTheme<double> ranks_{};
    int tried_ = 0;
    /// Added to the file's counts, so that two sittings at once lose nothing.
    ByTheme<Tally> unsaved_{};
};

} // namespace kosumi::practice
