#pragma once

#include "kosumi/match/standing.hpp"

#include <vector>

namespace kosumi::match {

/// One for each letter.
inline constexpr std::size_t most_programs = 26;

/// The numbers of two programs, the lower first.
using Pairing = std::array<std::size_t, 2>;

std::vector<Pairing> all_pairings(std::size_t programs);
/// "A" for the first program, and "A-C" for a pairing.
std::string label(std::size_t program);
std::string label(const Pairing& pairing);

/// What the games between two or more programs add up to.
struct Tournament {
    std::vector<std::string> programs{};
    std::map<Pairing, Standing> standings{};
};

/// In Elo, with the average of all the programs at 0.
struct Rating {
    double elo = 0;
    /// Half the width of the 95% interval.
    double margin = 0;
};

/// The ratings under which the results are most likely. Throws an InputError unless games link all
/// the programs.
std::vector<Rating> rate(const Tournament& tournament);

/// A cross table with ratings, or for two programs the report of their match.
std::string tournament_report(const Tournament& tournament,
                              const std::optional<SequentialTest>& test);

/// Adds up the result files of matches or tournaments. A game that several hold counts once. Throws
/// an InputError if their programs or terms differ.
Tournament read_tournament(const std::vector<std::filesystem::path>& files);

} // namespace kosumi::match
