#pragma once

#include "kosumi/match/results.hpp"

#include <string_view>

namespace kosumi::match {

/// A normal distribution has 95% of its weight within this many standard deviations of its mean.
inline constexpr double deviations_for_95 = 1.959964;

/// What the games so far add up to, for the first program.
struct Standing {
    int wins = 0;
    int losses = 0;
    int draws = 0;
    /// Games that do not count, by the reason.
    std::map<std::string, int> left_out{};
    /// How many pairs of games with one opening scored 0, 1/2, 1, 3/2 and 2 points.
    std::array<int, 5> pairs{};
    std::array<double, 2> seconds{};
    std::array<int, 2> losses_on_time{};
    std::int64_t moves = 0;

    void add(const Results& results);
    /// Adds one game to the `earlier` ones, which it has counted.
    void add(const GameRow& row, const Results& earlier);
    int games() const { return wins + losses + draws; }
    double score() const { return (wins + draws / 2.0) / games(); }
};

/// A sequential probability ratio test (SPRT) of whether the first program is `low` or `high` Elo
/// stronger. It ends as soon as the games allow, and errs one time in twenty either way.
struct SequentialTest {
    enum class Verdict { undecided, passed, failed };
    /// The log-likelihood ratio that decides: ln(0.95 / 0.05).
    static constexpr double bound = 2.944;

    double low = 0;
    double high = 0;

    /// Such as "0,20". Throws an InputError.
    static SequentialTest parse(std::string_view text);
    double log_likelihood_ratio(const Standing& standing) const;
    Verdict verdict(const Standing& standing) const;
};

/// Such as "1 duplicate, 2 error".
std::string left_out_text(const Standing& standing);
/// One line, for a match that is under way.
std::string progress_line(const Standing& standing, const std::optional<SequentialTest>& test);
/// The wins, and the Elo difference with its interval. Throws an InputError if no game has a
/// result.
std::string final_report(const std::array<std::string, 2>& programs, const Standing& standing,
                         const std::optional<SequentialTest>& test);

} // namespace kosumi::match
