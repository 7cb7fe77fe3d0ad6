#include "reconcile.hpp"

#include "layout.hpp"
#include "plausibility.hpp"

#include <cmath>
#include <vector>

namespace kosumi::scoring {
namespace {

struct Guess {
    PointSet dead;
    double cost;
};

/// The empty points that would close the gaps between what the network gives to each side.
PointSet missing_borders(const Board& board, const Evidence& evidence, const PointSet& dead) {
    const Layout layout{board, dead};
    const auto is_black = [&](Point point) {
        return layout.neutral.contains(point) ? evidence.ownership[point] > 0
                                              : layout.living[Color::black].contains(point);
    };
    const PointSet gaps = layout.neutral & board.empty_points();
    PointSet fence;
    for (const Point point : gaps) {
        for (const Point neighbor : point.neighbors()) {
            if (!board.contains(neighbor) || is_black(neighbor) == is_black(point)) continue;
            const bool is_less_certain =
                std::abs(evidence.ownership[point]) <= std::abs(evidence.ownership[neighbor]);
            if (is_less_certain || !gaps.contains(neighbor)) fence.insert(point);
        }
    }
    return fence;
}

/// A greedy search for the set of dead stones with the least implausibility.
class Reconciler {
public:
    Reconciler(const Board& board, const Evidence& evidence, const PointSet& fence)
        : board_{board}, evidence_{evidence}, fence_{fence} {}

    /// Makes the best change of one group's status, again and again, until none helps.
    Guess improve(const PointSet& dead) {
        Guess best = rate(dead);
        while (guesses_left_ > 0) {
            const Guess start = best;
            for (const PointSet& group : groups(start.dead)) {
                if (guesses_left_ <= 0) break;
                // One group's death is often another's life, so the neighbours get to respond.
                const PointSet near = group.dilated().dilated() - group;
                const Guess guess =
                    adjust_neighbours(rate(flipped(start.dead, group)), near, group);
                if (guess.cost < best.cost) best = guess;
            }
            if (best.dead == start.dead) break;
        }
        return best;
    }

private:
    Guess rate(const PointSet& dead) {
        --guesses_left_;
        return {dead, implausibility(board_, dead, evidence_, fence_)};
    }
    static PointSet flipped(const PointSet& dead, const PointSet& group) {
        return (dead - group) | (group - dead);
    }

    /// Changes each group that touches `near` if that helps, but leaves `fixed` as it is.
    Guess adjust_neighbours(Guess guess, const PointSet& near, const PointSet& fixed) {
        for (const PointSet& group : groups(guess.dead)) {
            if (!group.intersects(near) || group.intersects(fixed)) continue;
            const Guess next = rate(flipped(guess.dead, group));
            if (next.cost < guess.cost) guess = next;
        }
        return guess;
    }

    /// The doubtful sets of stones whose status might change together. They have one colour and one
    /// status, and are joined through empty ground, by shared liberties, or solidly.
    std::vector<PointSet> groups(const PointSet& dead) const {
        std::vector<PointSet> found;
        const PointSet empty = board_.empty_points();
        for (const Color color : both_colors) {
            const PointSet own = board_.stones(color) - evidence_.proved;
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
    PointSet fence_;
    /// Bounds the time on a board full of doubtful stones.
    int guesses_left_ = 1000;
};

} // namespace

PointSet without_contradictions(const Board& board, const Evidence& evidence, PointSet dead) {
    for (;;) {
        const Layout layout{board, dead};
        std::optional<Guess> best;
        for (const Color color : both_colors) {
            const PointSet own = dead & board.stones(color);
            const PointSet unfounded = layout.territory[color] | (dead - own).dilated();
            (own.reachable_from(unfounded) - evidence.proved)
                .for_each_component([&](const PointSet& chain) {
                    const double cost = implausibility(board, dead - chain, evidence, {});
                    if (!best || cost < best->cost) best = Guess{dead - chain, cost};
                });
        }
        if (!best) return dead;
        dead = best->dead;
    }
}

PointSet reconcile(const Board& board, const Evidence& evidence, const PointSet& dead) {
    // Wide neutral ground means either that a group is misjudged, or that the players left a border
    // open. Calling a group dead would get rid of that ground in both cases, so the search is run a
    // second time with the gaps closed, and the better result is kept.
    const Guess if_closed = Reconciler{board, evidence, {}}.improve(dead);
    if (if_closed.dead == dead) return dead;
    const PointSet fence = missing_borders(board, evidence, dead);
    const Guess if_open = Reconciler{board, evidence, fence}.improve(dead);
    constexpr double open_border_cost = 1;
    return if_open.cost + open_border_cost < if_closed.cost ? if_open.dead : if_closed.dead;
}

} // namespace kosumi::scoring
