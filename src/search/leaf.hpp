#pragma once

#include "kosumi/board/evaluation.hpp"
#include "kosumi/board/position.hpp"
#include "kosumi/search/params.hpp"

#include <memory>
#include <mutex>
#include <vector>

namespace kosumi::search {

struct Candidate {
    Move move;
    /// As the network gave it.
    float policy = 0;
    /// As the search uses it, after the policy temperature.
    float prior = 0;
};

/// What the tree and the cache keep of an evaluation. For the player to move.
struct Leaf {
    static constexpr std::size_t usual_candidates = 40;
    static constexpr float ownership_unit = 127;

    float win_rate = 0;
    float lead = 0;
    /// How much the evaluation counts for, beside others.
    float weight = 1;
    std::optional<float> score_deviation;
    float no_result = 0;
    /// The likeliest first. None when the game is over.
    std::vector<Candidate> candidates;
    /// In the order of Board::points().
    std::vector<std::int8_t> ownership;
};

/// Legal points, except the mover's own eyes unless filling one saves stones from atari.
PointSet points_worth_searching(const Position& position);

/// Takes most of the policy from running a dead ladder. A small network that is behind sees its
/// only chance in one, since it cannot tell how such a long line ends.
void discourage_dead_ladders(Evaluation& evaluation, const Position& position,
                             const SearchParams& params);

/// The likeliest `limit` of `points`, and the pass if `may_pass`.
std::vector<Candidate> candidates_of(const Evaluation& evaluation, const PointSet& points,
                                     bool may_pass, std::size_t limit, double temperature);

std::shared_ptr<const Leaf> make_leaf(const Position& position, const Evaluation& evaluation,
                                      const SearchParams& params,
                                      std::vector<Candidate> candidates);

/// For a position in which a pass ends the game with the result `ending`. The network cannot see
/// that, so if the pass is as good as its guess, the position gets the pass's value and the pass
/// half of the policy.
void allow_for_ending(Evaluation& evaluation, const Evaluation& ending);

/// Of everything about a position except the moves that led to it.
std::uint64_t position_key(const Position& position);

/// Remembers recent evaluations, for positions that are searched again. Thread-safe.
class LeafCache {
public:
    explicit LeafCache(std::size_t capacity) : entries_(capacity) {}

    static std::uint64_t key_of(const Position& position);
    std::shared_ptr<const Leaf> find(std::uint64_t key);
    void store(std::uint64_t key, std::shared_ptr<const Leaf> leaf);
    /// Only while no playout runs.
    void clear() { entries_.assign(entries_.size(), {}); }

private:
    struct Entry {
        std::uint64_t key = 0;
        std::shared_ptr<const Leaf> leaf{};
    };
    std::mutex& lock_for(std::size_t slot) { return locks_[slot % locks_.size()]; }

    std::vector<Entry> entries_;
    std::array<std::mutex, 64> locks_;
};

} // namespace kosumi::search
