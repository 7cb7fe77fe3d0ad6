#include "kosumi/records/strength.hpp"

#include "kosumi/records/statistics.hpp"
#include "kosumi/support/math.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace kosumi::records {
namespace {

constexpr double fair_komi = 7;
constexpr std::size_t remembered_games = 60;
constexpr std::size_t settling_games = 10;
/// In ranks, once settled. A long streak says that the player has changed, but not by how much, and
/// it may be luck.
constexpr double longest_step = 3;

/// The lead in ranks that gives odds of e to 1. Among people on 9x9, seven ranks win four games in
/// five. A larger board leaves less to chance.
double ranks_per_logit(BoardSize size) {
    return 45.0 / std::max(size.mean_side(), 9);
}

/// What the handicap and komi are worth to the person, in ranks. A stone is one rank on 19x19, and
/// more as the board gets smaller.
double head_start(const Terms& terms) {
    const double stones =
        std::max(terms.handicap, 1) - 1 + (fair_komi - terms.komi) / (2 * fair_komi);
    const double per_stone = 19.0 * 19 / terms.size.area();
    return std::clamp(sign(terms.person) * stones * per_stone, -40.0, 40.0);
}

Terms terms_of(const Entry& game) {
    return {game.size, game.handicap, game.komi,
            opponent(game.info.engine_color.value_or(Color::white))};
}

/// The opponent who is as hard to beat on `wanted` terms as one of `rank` was on those `played`.
double restated(double rank, const Terms& played, const Terms& wanted) {
    return rank - head_start(played) + head_start(wanted);
}

/// It leans low, since a first game had better be too easy than too hard. People who take many
/// stones usually need them, so those raise it only a little.
double first_rank(const Terms& terms) {
    return play::kyu(16) + std::clamp(head_start(terms), -4.0, 4.0);
}

std::optional<double> rank_played(const Entry& game) {
    const GameInfo& info = game.info;
    const std::optional<int> chosen = auto_rank(info, game.size);
    if (info.easiest_level != play::auto_level || !chosen)
        return play::rank_of_level(info.easiest_level, game.size);
    return std::min<double>(*chosen, play::rank_of_level(info.level, game.size).value_or(*chosen));
}

/// How likely each rank is to be the one that the player beats half the time on some terms. Early
/// results move it far and later ones little, which a fixed step could not do.
class Belief {
public:
    /// `first` are the terms of the player's first game.
    Belief(const Terms& terms, const Terms& first) : terms_{terms} {
        const double centre =
            std::clamp(restated(first_rank(first), first, terms), rank_at(0), rank_at(steps - 1));
        for (std::size_t i = 0; i < steps; ++i) {
            const double distance = (rank_at(i) - centre) / 10;
            weights_[i] = portable::exp(static_cast<float>(-distance * distance / 2));
        }
        normalise();
    }

    void learn(const Entry& game, double opponent_rank) {
        allow_for_change();
        // Anyone can lose to a slip of the mouse.
        constexpr double upsets = 0.02;
        const double opponent = restated(opponent_rank, terms_of(game), terms_);
        const Outcome outcome = game.info.outcome();
        for (std::size_t i = 0; i < steps; ++i) {
            const double logit = (rank_at(i) - opponent) / ranks_per_logit(terms_.size);
            const double win =
                upsets + (1 - 2 * upsets) * portable::sigmoid(static_cast<float>(logit));
            weights_[i] *= outcome == Outcome::draw  ? std::sqrt(win * (1 - win))
                           : outcome == Outcome::win ? win
                                                     : 1 - win;
        }
        normalise();
    }

    play::RankRange range() const {
        return play::RankRange::of(weights_, rank_at(0), rank_at(1) - rank_at(0));
    }

private:
    /// Half a rank each, from ten below 30 kyu: a player may well be off the scale at either end.
    static constexpr std::size_t steps = 121;
    static double rank_at(std::size_t step) { return static_cast<double>(step) / 2 - 10; }

    void normalise() {
        const double total = std::accumulate(weights_.begin(), weights_.end(), 0.0);
        for (double& weight : weights_) weight /= total;
    }

    /// Players improve a little with each game, and now and then by a leap.
    void allow_for_change() {
        for (int round = 0; round < 2; ++round) {
            const std::array old = weights_;
            for (std::size_t i = 1; i + 1 < steps; ++i) {
                weights_[i] = (old[i - 1] + 2 * old[i] + old[i + 1]) / 4;
            }
        }
        constexpr double leaps = 0.003;
        for (double& weight : weights_) weight += leaps / steps;
    }

    Terms terms_;
    std::array<double, steps> weights_{};
};

int nearest_opponent(double rank) {
    return std::clamp(static_cast<int>(std::lround(rank)), play::weakest_opponent,
                      play::strongest_opponent);
}

} // namespace

std::optional<int> auto_rank(const GameInfo& info, BoardSize size) {
    if (info.rank || !info.strength) return info.rank;
    return nearest_opponent(play::rank_of_strength(*info.strength, size));
}

int matching_rank(const std::vector<Entry>& games, const Terms& terms) {
    std::vector<const Entry*> evidence = counted_games(games);
    std::erase_if(evidence, [&](const Entry* game) {
        return game->size != terms.size || !rank_played(*game);
    });
    const std::span kept = std::span{evidence}.last(std::min(evidence.size(), remembered_games));
    if (kept.empty()) return nearest_opponent(first_rank(terms));
    Belief belief{terms, terms_of(*kept.front())};
    for (const Entry* const game : kept) belief.learn(*game, rank_played(*game).value_or(0));
    double rank = belief.range().middle;
    if (const Entry& last = *kept.back();
        kept.size() >= settling_games && last.info.level == play::auto_level) {
        const double before = restated(rank_played(last).value_or(0), terms_of(last), terms);
        rank = std::clamp(rank, before - longest_step, before + longest_step);
    }
    return nearest_opponent(rank);
}

std::string describe(const play::RankRange& rank) {
    return fmt::format("{} (likely {} to {})", play::nearest_rank_name(rank.middle),
                       play::nearest_rank_name(rank.low), play::nearest_rank_name(rank.high));
}

std::vector<Rating> ratings(const std::vector<const Entry*>& games) {
    std::vector<Rating> history;
    std::optional<Belief> belief;
    for (const Entry* const game : games) {
        const std::optional<double> opponent_rank = rank_played(*game);
        if (!opponent_rank) continue;
        if (!belief) belief.emplace(Terms{.size = game->size, .komi = fair_komi}, terms_of(*game));
        belief->learn(*game, *opponent_rank);
        history.push_back({game, belief->range()});
    }
    return history;
}

} // namespace kosumi::records
