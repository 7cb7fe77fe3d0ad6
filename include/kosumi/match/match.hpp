#pragma once

#include "kosumi/match/game_clock.hpp"
#include "kosumi/match/opening_files.hpp"
#include "kosumi/match/program.hpp"
#include "kosumi/match/tournament.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::match {

struct Plan {
    /// Two or more. Everyone plays everyone.
    std::vector<Entrant> sides{};
    Entrant referee{};
    /// With the size, the rules, the komi and any handicap, which the first side gives in every
    /// game.
    Game empty_board{Setup{}};
    /// If there are none, they are drawn.
    std::vector<Opening> openings{};
    std::optional<GameClock> clock{};
    /// The seconds for each answer. By default `usual_timeout`, but a clock alone limits the moves.
    std::optional<double> timeout{};
    /// Selects the drawn openings, and the seeds that the programs are given.
    std::uint64_t seed = 0;
    /// For each pair of sides.
    int games = 0;
    /// How many games run at once.
    int jobs = 1;
    /// Ends a match of two as soon as it has a verdict.
    std::optional<SequentialTest> test{};
    /// The result file. The games that it already lists are not played again. May be empty.
    std::filesystem::path output{};
};

/// Both are called by one thread at a time.
struct Progress {
    /// One line after each game, which makes the one before out of date.
    std::function<void(const std::string&)> status = [](const std::string&) {};
    /// Whole lines about a program that has crashed, hung or broken the rules.
    std::function<void(const std::string&)> incident = [](const std::string&) {};
};

/// Without a handicap, each pair plays each opening twice, once with each side as Black.
/// `evaluator` draws the openings. Throws an InputError; the games that were finished by then are
/// in the result files.
Tournament play_match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress);

} // namespace kosumi::match
