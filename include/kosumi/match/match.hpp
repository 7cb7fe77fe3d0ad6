#pragma once

#include "kosumi/match/standing.hpp"
#include "kosumi/match/table.hpp"
#include "kosumi/nn/evaluator.hpp"

namespace kosumi::match {

struct Plan {
    std::array<Entrant, 2> sides{};
    Entrant referee{};
    /// With the size, the rules, the komi and any handicap, which the first side gives in every
    /// game.
    Game empty_board{Setup{}};
    std::optional<GameClock> clock{};
    /// Selects the openings.
    std::uint64_t seed = 0;
    int games = 0;
    /// How many games run at once.
    int jobs = 1;
    /// Ends the match as soon as it has a verdict.
    std::optional<SequentialTest> test{};
    /// The result file. The games that it already lists are not played again. May be empty.
    std::filesystem::path output{};
};

/// Called after each game, by one thread at a time.
using Progress = std::function<void(const GameRow& latest, const Standing& standing)>;

/// Without a handicap, plays each opening twice, once with each side as Black. `evaluator` chooses
/// the openings. Throws an InputError; the games that were finished by then are in the result file.
Standing play_match(const Plan& plan, const nn::Evaluator& evaluator, const Progress& progress);

} // namespace kosumi::match
