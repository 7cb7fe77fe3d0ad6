#include "kosumi/records/strength.hpp"

#include "kosumi/records/statistics.hpp"
#include "kosumi/support/math.hpp"

#include <cmath>
#include <numeric>

namespace kosumi::records {
namespace {

/// A lead in strength that gives odds of e to 1.
constexpr double strength_per_logit = 7;
constexpr std::size_t remembered_games = 60;
constexpr std::size_t settling_games = 10;
/// Once settled. A long streak says that the player has changed, but not by how much, and it may
/// be luck.
constexpr double longest_step = 15;

/// What the handicap and komi are worth to the person, in strength.
double head_start(const Terms& terms) {
    constexpr double fair_komi = 7;
    const double stones =
        std::max(terms.handicap, 1) - 1 + (fair_komi - terms.komi) / (2 * fair_komi);
    // Easy is about three stones below normal on 9x9, five on 13x13 and nine on 19x19.
    const double per_stone = 1800.0 / (terms.size * terms.size);
    return std::clamp(sign(terms.person) * stones * per_stone, -200.0, 200.0);
}

Terms terms_of(const Entry& game) {
    return {game.size, game.handicap, game.komi,
            opponent(game.info.engine_color.value_or(Color::white))};
}

/// It leans low, since a first game had better be too easy than too hard. People who take many
/// stones usually need them, so those raise it only a little.
double first_strength(const Terms& terms) {
    return 20 + std::clamp(head_start(terms), -20.0, 20.0);
}

std::optional<int> fixed_strength(std::string_view level) {
    const int rank = level_rank(level);
    return rank < 0 ? std::nullopt : std::optional{play::level_strengths.at(rank)};
}

std::optional<int> strength_played(const GameInfo& info) {
    if (info.easiest_level != auto_level || !info.strength)
        return fixed_strength(info.easiest_level);
    return std::min(*info.strength, fixed_strength(info.level).value_or(*info.strength));
}

/// How likely each strength is to be the player's. Early results move it far and later ones little,
/// which a fixed step could not do.
class Belief {
public:
    explicit Belief(double likeliest) : weights_{first_guess(likeliest)} {}

    void learn(double opponent_strength, Outcome outcome) {
        allow_for_change();
        // Anyone can lose to a slip of the mouse.
        constexpr double upsets = 0.02;
        for (std::size_t i = 0; i < steps; ++i) {
            const double logit = (strength_at(i) - opponent_strength) / strength_per_logit;
            const double win =
                upsets + (1 - 2 * upsets) * portable::sigmoid(static_cast<float>(logit));
            weights_[i] *= outcome == Outcome::draw  ? std::sqrt(win * (1 - win))
                           : outcome == Outcome::win ? win
                                                     : 1 - win;
        }
        normalise(weights_);
    }

    double median() const {
        std::size_t i = 0;
        for (double below = weights_[0]; below < 0.5; below += weights_[++i]) {
        }
        return strength_at(i);
    }

private:
    /// A player may well be off the scale at either end.
    static constexpr int margin = 40;
    static constexpr std::size_t steps = hard_strength + 2 * margin + 1;
    using Weights = std::array<double, steps>;

    static double strength_at(std::size_t step) { return static_cast<double>(step) - margin; }

    static void normalise(Weights& weights) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        for (double& weight : weights) weight /= total;
    }

    static Weights first_guess(double likeliest) {
        const double centre = std::clamp(likeliest, strength_at(0), strength_at(steps - 1));
        Weights weights;
        for (std::size_t i = 0; i < steps; ++i) {
            const double distance = (strength_at(i) - centre) / 40;
            weights[i] = portable::exp(static_cast<float>(-distance * distance / 2));
        }
        normalise(weights);
        return weights;
    }

    /// Players improve a little with each game, and now and then by a leap.
    void allow_for_change() {
        for (int round = 0; round < 6; ++round) {
            const Weights old = weights_;
            for (std::size_t i = 1; i + 1 < steps; ++i) {
                weights_[i] = (old[i - 1] + 2 * old[i] + old[i + 1]) / 4;
            }
        }
        constexpr double leaps = 0.003;
        for (double& weight : weights_) weight += leaps / steps;
    }

    Weights weights_;
};

} // namespace

int matching_strength(const std::vector<Entry>& games, const Terms& terms) {
    std::vector<const Entry*> evidence = counted_games(games);
    std::erase_if(evidence, [&](const Entry* game) {
        return game->size != terms.size || !strength_played(game->info);
    });
    const std::span games_kept =
        std::span{evidence}.last(std::min(evidence.size(), remembered_games));
    // Every game is restated on today's terms, so that the answer lies within the belief's range.
    const auto restated = [&](double strength, const Terms& played) {
        return strength - head_start(played) + head_start(terms);
    };
    const Terms first = games_kept.empty() ? terms : terms_of(*games_kept.front());
    Belief belief{restated(first_strength(first), first)};
    for (const Entry* const game : games_kept) {
        belief.learn(restated(strength_played(game->info).value_or(0), terms_of(*game)),
                     game->info.outcome());
    }
    double strength = belief.median();
    if (games_kept.size() >= settling_games && games_kept.back()->info.level == auto_level) {
        const Entry& last = *games_kept.back();
        const double before = restated(strength_played(last.info).value_or(0), terms_of(last));
        strength = std::clamp(strength, before - longest_step, before + longest_step);
    }
    return std::clamp(static_cast<int>(std::lround(strength)), easy_strength, hard_strength);
}

} // namespace kosumi::records
