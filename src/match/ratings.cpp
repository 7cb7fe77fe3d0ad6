#include "kosumi/match/tournament.hpp"
#include "kosumi/support/error.hpp"
#include "kosumi/support/text.hpp"

#include <cmath>
#include <numbers>
#include <numeric>
#include <set>
#include <utility>

namespace kosumi::match {
namespace {

using Matrix = std::vector<std::vector<double>>;

/// By Gauss-Jordan elimination. The matrix is positive definite, so no pivot is zero.
Matrix inverse(Matrix matrix) {
    for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
        const double divisor = std::exchange(matrix[pivot][pivot], 1);
        for (double& value : matrix[pivot]) value /= divisor;
        for (std::size_t row = 0; row < matrix.size(); ++row) {
            if (row == pivot) continue;
            const double factor = std::exchange(matrix[row][pivot], 0);
            for (std::size_t column = 0; column < matrix.size(); ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
        }
    }
    return matrix;
}

void require_links(const Tournament& tournament) {
    std::set<std::size_t> linked{0};
    for (std::size_t round = 1; round < tournament.programs.size(); ++round) {
        for (const auto& [pairing, standing] : tournament.standings) {
            if (standing.games() > 0 &&
                (linked.contains(pairing[0]) || linked.contains(pairing[1])))
                linked.insert(pairing.begin(), pairing.end());
        }
    }
    for (std::size_t program = 0; program < tournament.programs.size(); ++program) {
        if (!linked.contains(program))
            throw InputError{"no games with a result link {} to {}",
                             excerpt(tournament.programs[0]),
                             excerpt(tournament.programs[program])};
    }
}

} // namespace

// This is the Bradley-Terry model, fitted by Newton's method. A strength is the natural logarithm
// of the odds of beating an average program, and a draw is half a win.
std::vector<Rating> rate(const Tournament& tournament) {
    require_links(tournament);
    const std::size_t count = tournament.programs.size();
    const double share = 1 / static_cast<double>(count);
    // A perfect score would have an infinite rating. So each program is imagined to have drawn one
    // more game, divided among its opponents.
    const double imagined_draws = 1 / static_cast<double>(count - 1);
    std::vector<double> strengths(count);
    Matrix covariance;
    constexpr int most_steps = 1000;
    for (int step = 0; step < most_steps; ++step) {
        std::vector<double> surplus(count);
        // Games show only differences. The `share` in every cell holds the average at 0.
        Matrix information(count, std::vector<double>(count, share));
        for (const auto& [pairing, standing] : tournament.standings) {
            if (standing.games() == 0) continue;
            const auto [first, second] = pairing;
            const double chance = 1 / (1 + std::exp(strengths[second] - strengths[first]));
            const double games = standing.games() + imagined_draws;
            const double points = standing.wins + (standing.draws + imagined_draws) / 2;
            const double variance = games * chance * (1 - chance);
            surplus[first] += points - games * chance;
            surplus[second] -= points - games * chance;
            for (const std::size_t row : pairing) {
                for (const std::size_t column : pairing)
                    information[row][column] += row == column ? variance : -variance;
            }
        }
        covariance = inverse(information);
        std::vector<double> changes;
        double longest = 0;
        for (const std::vector<double>& row : covariance) {
            changes.push_back(std::inner_product(row.begin(), row.end(), surplus.begin(), 0.0));
            longest = std::max(longest, std::abs(changes.back()));
        }
        if (longest < 1e-7) break;
        // Far from the answer a whole step may overshoot, so none is longer than 1.
        for (std::size_t i = 0; i < count; ++i) strengths[i] += changes[i] / std::max(1.0, longest);
    }
    constexpr double elo_per_unit = 400 / std::numbers::ln10;
    std::vector<Rating> ratings(count);
    for (std::size_t i = 0; i < count; ++i) {
        ratings[i] = {elo_per_unit * strengths[i],
                      elo_per_unit * deviations_for_95 * std::sqrt(covariance[i][i] - share)};
    }
    return ratings;
}

} // namespace kosumi::match
