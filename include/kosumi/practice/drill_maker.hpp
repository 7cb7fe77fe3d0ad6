#pragma once

#include "kosumi/board/random.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/practice/drill.hpp"

#include <unordered_set>

namespace kosumi::practice {

class Contest;

/// Finds problems in 9x9 games that the model of people plays against itself. It counts its work
/// in steps and not in time, so a seed gives the same problems on every computer.
class DrillMaker {
public:
    /// The evaluator must outlive this. An empty name means the fastest kernel.
    DrillMaker(const nn::Evaluator& evaluator, std::uint64_t seed, std::string_view kernel = {});

    /// A problem close to the player's rank in its theme. The themes take turns, as far as the
    /// games allow. Throws an InputError if the network is too poor to confirm any problem.
    Drill next(const ByTheme<double>& ranks);
    /// Brings that theme back soon, after a miss.
    void repeat_soon(Theme theme);

private:
    void play_one_move();
    Move persons_move(const Position& position, const PointSet& choices);
    /// Stocks a problem if either side wins the contest by playing first. Returns an extra move
    /// after which the contest would be worth another look.
    std::optional<PlayedMove> examine(Contest& contest, std::int64_t steps);
    std::optional<PlayedMove> look_for_net(Contest& contest, std::span<const Move> capture,
                                           std::int64_t steps);
    void examine_variations(Contest contest);
    void try_to_stock(Contest& contest, Color pupil, std::span<const Move> line);
    double chance_of(const PointSet& moves, const Contest& contest, Color pupil, int model,
                     int symmetries);
    double grade_of(const PointSet& answers, const Contest& contest, Color pupil);
    int in_stock(Theme theme) const;
    /// How many ranks too easy or too hard it is for the player.
    double misfit(const Drill& drill) const;
    bool lacks(Theme theme) const;
    bool wants(Theme theme) const;

    const nn::Evaluator& evaluator_;
    Random random_;
    /// At equal steps from the lowest rank.
    std::vector<play::RankPolicy> people_;
    ByTheme<double> ranks_{};
    /// For how many problems each theme has waited.
    ByTheme<int> waits_{};
    Theme next_theme_ = Theme::capture;
    std::vector<Drill> stock_;
    std::int64_t work_ = 0;

    Position game_;
    int moves_played_ = 0;
    /// The fights of this game that have been read, and the stones that have had their problem.
    std::unordered_set<std::uint64_t> examined_;
    PointSet used_stones_;
    /// A game gives one problem of the common themes, so that the boards do not look alike.
    bool has_common_problem_ = false;
};

} // namespace kosumi::practice
