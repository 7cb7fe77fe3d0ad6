#pragma once

#include "kosumi/board/game.hpp"
#include "kosumi/nn/evaluator.hpp"
#include "kosumi/search/params.hpp"
#include "kosumi/search/report.hpp"

#include <functional>
#include <limits>
#include <memory>

namespace kosumi::search {

/// Keeps a colour from some moves for the first `depth` moves of every line.
struct Ban {
    Color color = Color::black;
    /// Holds Move::pass().point() for the pass.
    PointSet moves{};
    int depth = 1;

    static Ban of_pass(Color color) { return {color, PointSet{Move::pass().point()}}; }
    static Ban of_all_but(Color color, const PointSet& moves, int depth = 1) {
        return {color, (PointSet::whole_board(max_board_size) | of_pass(color).moves) - moves,
                depth};
    }
    bool operator==(const Ban&) const = default;
};

class Search;
/// Called every millisecond or so on the thread that started the search. True stops the search.
/// With a costly network it is also called during an evaluation, and so before the first visit.
using Monitor = std::function<bool(const Search&)>;

struct Request {
    static constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();

    /// New ones, on top of those kept from earlier searches. At least one is always made.
    std::int64_t playouts = unlimited;
    double seconds = std::numeric_limits<double>::infinity();
    int threads = 1;
    /// Stop once the rest of the budget is unlikely to change the most visited move.
    bool stops_early = false;
    std::vector<Ban> bans{};
    Monitor monitor{};
    /// Whether the root also gets the legal moves that Kosumi would never play: those that fill an
    /// eye, repeat a position or are a suicide.
    bool tries_every_move = false;
    /// The result for the root's player, if a pass would end the game and the caller has counted
    /// it.
    std::optional<Evaluation> final_count{};
    /// As in Position.
    float white_advantage = 0;
    /// Above 0, the root gives more of its visits to unlikely moves, and at 1 to nearly all moves.
    /// The scale is that of KataGo's `wideRootNoise`.
    double root_width = 0;
    /// Whether reports have the figures that only an analysis shows, and that take time to collect.
    bool is_detailed = false;
};

/// Monte Carlo tree search with a network at the leaves. With one thread and a playout budget, the
/// result depends only on the seed and the calls made so far.
class Search {
public:
    Search(const nn::Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed);
    Search(const nn::Evaluator& evaluator, std::size_t memory_bytes, std::uint64_t seed,
           const SearchParams& params);
    ~Search();

    /// Keeps the part of the tree that the game has followed since the last call. Unless the
    /// request asks for it, no move of the report is a suicide, or repeats a position except to
    /// complete a cycle that has no result.
    Report run(const Game& game, Color color, const Request& request);
    /// The state so far, for a monitor.
    Report report() const;
    /// Those of that report, which takes far longer to make.
    std::int64_t visits() const;
    void forget_tree();
    /// What the evaluator made of the latest root, before any search.
    const Evaluation& root_evaluation() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace kosumi::search
