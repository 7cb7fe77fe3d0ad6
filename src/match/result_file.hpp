#pragma once

#include "results.hpp"

namespace kosumi::match {

/// The result file of a match that is under way. Notes that its owner has added are kept.
class ResultFile {
public:
    /// Starts the file with the headers of `results`, or else adds its games to `results`, apart
    /// from those that failed. Throws an InputError if the file holds a match on other terms.
    ResultFile(std::filesystem::path path, Results& results);

    /// Also writes the game's record. Throws an InputError.
    void add(const GameRow& row, std::string_view sgf);

private:
    std::filesystem::path path_;
    std::string text_;
};

} // namespace kosumi::match
