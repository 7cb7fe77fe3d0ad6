#pragma once

#include "kosumi/match/tournament.hpp"

namespace kosumi::match {

/// Each pairing of a tournament is a match with a result file of its own, such as NAME-A-B.dat.
std::filesystem::path pairing_path(const std::filesystem::path& tournament, const Pairing& pairing);

/// NAME.dat, which lists a tournament's programs and terms.
class TournamentFile {
public:
    /// Throws an InputError if the file holds anything but this tournament, or this one before its
    /// last programs joined.
    TournamentFile(std::filesystem::path path, const std::vector<std::string>& programs,
                   const Results& terms);

    void save() const;

private:
    std::filesystem::path path_;
    std::string text_;
};

} // namespace kosumi::match
