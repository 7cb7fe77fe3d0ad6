#include "reconcile.hpp"

#include "plausibility.hpp"

#include <vector>

namespace kosumi::scoring {
namespace {

class Reconciler {
public:
    Reconciler(const Board& board, const Evidence& evidence) : board_{board}, evidence_{evidence} {}

    PointSet improve(const PointSet& dead) const {
        Guess best = judge(dead);
        for (int round = 0; round < most_rounds; ++round) {
            const Guess start = best;
            for (const PointSet& group : groups(start.dead)) {
                // One group's death is often another's life, so the neighbours get to respond.
                const PointSet near = group.dilated().dilated() - group;
                const Guess guess = settle(judge(flipped(start.dead, group)), near, group);
                if (guess.cost < best.cost) best = guess;
            }
            if (best.dead == start.dead) break;
        }
        return best.dead;
    }

private:
    struct Guess {
        PointSet dead;
        double cost;
    };
    static constexpr int most_rounds = 12;

    Guess judge(const PointSet& dead) const {
        return {dead, implausibility(board_, dead, evidence_)};
    }
    static PointSet flipped(const PointSet& dead, const PointSet& group) {
        return (dead - group) | (group - dead);
    }

    Guess settle(Guess guess, const PointSet& near, const PointSet& fixed) const {
        for (const PointSet& group : groups(guess.dead)) {
            if (!group.intersects(near) || group.intersects(fixed)) continue;
            const Guess next = judge(flipped(guess.dead, group));
            if (next.cost < guess.cost) guess = next;
        }
        return guess;
    }

    /// Stones of one colour and status that might change together, from loosely to solidly joined.
    std::vector<PointSet> groups(const PointSet& dead) const {
        std::vector<PointSet> found;
        const PointSet empty = board_.empty_points();
        for (const Color color : both_colors) {
            const PointSet own = board_.stones(color) - evidence_.pass_alive;
            const PointSet vacant = empty | (dead & board_.stones(opponent(color)));
            for (const PointSet& stones : {own & dead, own - dead}) {
                for (const PointSet& links : {vacant, stones.dilated() & vacant, PointSet{}}) {
                    (stones | links).for_each_component([&](const PointSet& part) {
                        const PointSet group = part & stones;
                        if (evidence_.is_in_doubt(group) &&
                            std::find(found.begin(), found.end(), group) == found.end()) {
                            found.push_back(group);
                        }
                    });
                }
            }
        }
        return found;
    }

    const Board& board_;
    const Evidence& evidence_;
};

} // namespace

PointSet reconcile(const Board& board, const Evidence& evidence, const PointSet& dead) {
    return Reconciler{board, evidence}.improve(dead);
}

} // namespace kosumi::scoring
