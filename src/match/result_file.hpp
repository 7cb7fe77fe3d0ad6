#pragma once

#include "kosumi/match/results.hpp"
#include "kosumi/support/deadline.hpp"

#include <set>

namespace kosumi::match {

/// NAME-`ending`, for the result file NAME.dat.
std::filesystem::path beside(const std::filesystem::path& results, std::string_view ending);

/// Throws an InputError unless what was `stored` in the file can be resumed on the `wanted` terms.
void require_same_terms(const std::filesystem::path& file, const Results& stored,
                        const Results& wanted);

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
    void require_unchanged(bool is_same) const;

    std::filesystem::path path_;
    std::string headers_;
    std::string text_;
    Deadline next_flush_{0};
    /// The games that failed in a release that did not seal its records.
    std::set<int> unsealed_failures_;
};

} // namespace kosumi::match
