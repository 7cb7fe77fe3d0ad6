#pragma once

#include "kosumi/scoring/count.hpp"

#include <functional>
#include <limits>

namespace kosumi::scoring {

struct Verdict {
    Status status;
    /// Before the end, only ground that is safe from invasion is territory in it.
    Count count;
    /// If false, the count is no result and `black_margin` is an estimate.
    bool is_finished = false;
    double black_margin = 0;
    /// That estimate's owner of each point, from -1 (White) to 1 (Black).
    ByPoint<float> likely_owners{};
};

/// The one source of dead stones and scores, so that all commands and decisions agree.
class Scorer {
public:
    /// It never reads more than a slow computer could in `most_seconds`. That is a number of steps,
    /// so the answers are the same on every machine.
    explicit Scorer(const nn::Evaluator& evaluator,
                    double most_seconds = std::numeric_limits<double>::infinity())
        : evaluator_{evaluator}, most_seconds_{most_seconds} {}

    /// `threads` is asked how many an estimate may use. They do not change its result.
    Scorer(const nn::Evaluator& evaluator, std::function<int()> threads)
        : evaluator_{evaluator}, threads_{std::move(threads)} {}

    const nn::Evaluator& evaluator() const { return evaluator_; }
    int threads() const { return threads_ ? threads_() : 1; }

    const Status& status(const Game& game);
    /// Under a clock. If that cuts the reading short, a later call with more time starts again.
    const Status& status_within(const Game& game, double seconds);
    /// As if both players passed now.
    Count count(const Game& game) { return count_game(game, status(game)); }
    /// As in the verdict, without the time that an estimate takes.
    bool is_finished(const Game& game);
    Verdict verdict(const Game& game);
    /// Black's estimated margin, if the game is well under way and clearly won by `color`.
    std::optional<double> clear_win(const Game& game, Color color) const;

private:
    struct Key {
        std::uint64_t stones = 0;
        BoardSize size{};
        bool removes_dead_stones = false;
        Counting counting = Counting::area;
        bool operator==(const Key&) const = default;
    };

    const nn::Evaluator& evaluator_;
    double most_seconds_ = std::numeric_limits<double>::infinity();
    std::function<int()> threads_;
    std::optional<Key> judged_;
    double seconds_for_judging_ = 0;
    Status status_;
};

} // namespace kosumi::scoring
