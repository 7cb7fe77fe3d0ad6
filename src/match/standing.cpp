#include "kosumi/match/standing.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>
#include <variant>

namespace kosumi::match {
namespace {

/// The first program's, in halves of a point.
std::optional<int> half_points(std::string_view result) {
    if (result.starts_with("B+")) return 2;
    if (result.starts_with("W+")) return 0;
    if (result.starts_with('0') || lower_case(result) == "draw") return 1;
    return std::nullopt;
}

/// Half points, or why the game does not count.
std::variant<int, std::string> outcome_of(const GameRow& row) {
    if (row.error) return "error";
    if (row.duplicate_of != "-") return "duplicate";
    if (const auto by_referee = half_points(row.verdict)) return *by_referee;
    const auto first = half_points(row.claims[0]);
    const auto second = half_points(row.claims[1]);
    if (first && second && first != second) return "disputed";
    if (first) return *first;
    if (second) return *second;
    return "unscored";
}

double expected_score(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

std::string elo_text(double score) {
    if (score < 1e-9 || score > 1 - 1e-9) return score > 0.5 ? "+inf" : "-inf";
    return fmt::format("{:+d}", std::lround(400 * std::log10(score / (1 - score))));
}

/// Wilson's 95% interval of the score, which also holds for a lopsided match.
std::pair<double, double> score_interval(const Standing& standing) {
    constexpr double z = deviations_for_95;
    const double score = standing.score();
    const double games = standing.games();
    const double pull = z * z / games;
    const double spread = z * std::sqrt(score * (1 - score) / games + pull / (4 * games));
    return {(score + pull / 2 - spread) / (1 + pull), (score + pull / 2 + spread) / (1 + pull)};
}

std::string test_text(const SequentialTest& test, const Standing& standing) {
    constexpr std::array verdicts{"undecided", "passed", "failed"};
    return fmt::format("Sequential test of {:+} against {:+} Elo: {} (LLR {:.2f}, bound {:.2f})\n",
                       test.high, test.low, verdicts.at(static_cast<int>(test.verdict(standing))),
                       test.log_likelihood_ratio(standing), SequentialTest::bound);
}

} // namespace

void Standing::add(const Results& results) {
    Results earlier;
    for (const auto& game : results.games) {
        add(game.second, earlier);
        earlier.games = {game};
    }
}

void Standing::add(const GameRow& row, const Results& earlier) {
    const std::variant<int, std::string> outcome = outcome_of(row);
    if (const auto* const reason = std::get_if<std::string>(&outcome)) {
        ++left_out[*reason];
        return;
    }
    const int halves = std::get<int>(outcome);
    ++*std::array{&losses, &draws, &wins}.at(halves);
    if (const auto twin = earlier.games.find(row.number ^ 1); twin != earlier.games.end()) {
        const std::variant<int, std::string> other = outcome_of(twin->second);
        if (std::holds_alternative<int>(other)) ++pairs.at(std::get<int>(other) + halves);
    }
    moves += row.moves;
    for (const std::size_t side : {0, 1}) seconds[side] += row.seconds[side];
    if (row.verdict.ends_with("+T")) ++losses_on_time[halves == 0 ? 0 : 1];
}

SequentialTest SequentialTest::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 2)
        throw InputError{"sprt must be two Elo differences such as 0,20, not {}", excerpt(text)};
    const SequentialTest test{number_in_range("sprt", trim(parts[0]), -1000, 1000),
                              number_in_range("sprt", trim(parts[1]), -1000, 1000)};
    if (test.low >= test.high) throw InputError{"sprt needs the lower Elo difference first"};
    return test;
}

// The two games of a pair are not independent, so each pair is one observation. Their mean is
// taken to be normally distributed, with the variance that they show.
double SequentialTest::log_likelihood_ratio(const Standing& standing) const {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t halves = 0; halves < standing.pairs.size(); ++halves) {
        const double score = static_cast<double>(halves) / 4;
        count += standing.pairs[halves];
        sum += standing.pairs[halves] * score;
        squares += standing.pairs[halves] * score * score;
    }
    if (count == 0) return 0;
    // A few equal pairs would show no variance and decide at once. So a pair won and a pair lost
    // are imagined beside them.
    const double padded_mean = (sum + 1) / (count + 2);
    const double variance = (squares + 1) / (count + 2) - padded_mean * padded_mean;
    const double weak = expected_score(low);
    const double strong = expected_score(high);
    return (strong - weak) * (sum - count * (weak + strong) / 2) / variance;
}

SequentialTest::Verdict SequentialTest::verdict(const Standing& standing) const {
    const double ratio = log_likelihood_ratio(standing);
    if (std::abs(ratio) < bound) return Verdict::undecided;
    return ratio > 0 ? Verdict::passed : Verdict::failed;
}

std::string left_out_text(const Standing& standing) {
    std::string text;
    for (const auto& [reason, count] : standing.left_out)
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", count, reason);
    return text;
}

std::string progress_line(const Standing& standing, const std::optional<SequentialTest>& test) {
    std::string line = fmt::format("A +{} -{} ={}", standing.wins, standing.losses, standing.draws);
    if (standing.games() > 0) {
        const auto [lowest, highest] = score_interval(standing);
        line += fmt::format(", Elo {} ({} to {})", elo_text(standing.score()), elo_text(lowest),
                            elo_text(highest));
    }
    if (test) line += fmt::format(", LLR {:.2f}", test->log_likelihood_ratio(standing));
    return line;
}

std::string final_report(const std::array<std::string, 2>& programs, const Standing& standing,
                         const std::optional<SequentialTest>& test) {
    const std::string left_out = left_out_text(standing);
    const int games = standing.games();
    if (games == 0)
        throw InputError{"no game has a result{}", left_out.empty() ? "" : " (" + left_out + ")"};
    const auto [lowest, highest] = score_interval(standing);
    std::string text = fmt::format("A: {}\nB: {}\nA won {}, lost {} and drew {} of {}: {:.1f}%\n"
                                   "Elo of A over B: {} (95% interval {} to {})\n",
                                   printable(programs[0]), printable(programs[1]), standing.wins,
                                   standing.losses, standing.draws, games, 100 * standing.score(),
                                   elo_text(standing.score()), elo_text(lowest), elo_text(highest));
    if (!left_out.empty()) text += fmt::format("Left out: {}\n", left_out);
    text +=
        fmt::format("95% interval of the score: {:.0f}% to {:.0f}%\n", 100 * lowest, 100 * highest);
    text += fmt::format("Seconds a game: A {:.2f}, B {:.2f}, in games of {} moves\n",
                        standing.seconds[0] / games, standing.seconds[1] / games,
                        standing.moves / games);
    if (const auto [first, second] = standing.losses_on_time; first + second > 0)
        text += fmt::format("Lost on time: A {}, B {}\n", first, second);
    return test ? text + test_text(*test, standing) : text;
}

} // namespace kosumi::match
