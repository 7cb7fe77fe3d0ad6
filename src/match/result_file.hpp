#pragma once

#include "kosumi/match/results.hpp"

#include <set>

namespace kosumi::match {

/// The result file of a match that is under way. Notes that its owner has added are kept.
class ResultFile {
public:
    /// Starts the file with the headers of `results`, or else adds its games to `results`, apart
    /// from those that failed. Throws an InputError if the file holds a match on other terms, or
    /// if a file that the match did not write has the name of one of its `games`.
    ResultFile(std::filesystem::path path, Results& results, int games);

    /// Also writes the game's record, which has a blank seal. Throws an InputError.
    void add(const GameRow& row, std::string sgf);

private:
    std::filesystem::path record_path(int number) const;
    std::string author_of(int number) const;
    void require_free_record(int number) const;

    std::filesystem::path path_;
    std::string headers_;
    std::string text_;
    /// The games that failed in a release that did not seal its records.
    std::set<int> unsealed_failures_;
};

} // namespace kosumi::match
