#pragma once

#include "kosumi/reading/move_order.hpp"

namespace kosumi::reading {

/// What one side, the pursuer, must bring about in a finite number of moves. If play goes round in
/// a cycle, or the pursuer runs out of moves, the other side has held out and wins. So a seki is
/// where both goals fail.
enum class Goal {
    /// The attacker's. A target that has one eye at most and no prospects counts as captured.
    kill,
    /// The attacker's, played out until the target leaves the board.
    capture,
    /// The defender's: two eyes, or a connection to safe stones.
    live,
};

/// Depth-first proof-number search (df-pn) for one goal in one arena. Every situation that it meets
/// is kept, so transpositions are read once and later questions build on earlier ones.
class ProofSearch {
public:
    ProofSearch(const Arena& arena, Goal goal);

    /// Takes one from `budget` for each step. None if that ran out; asking again resumes the
    /// search.
    std::optional<Side> winner(const Situation& situation, std::int64_t& budget);
    /// For a situation that has a winner: the winner's moves against the longest resistance.
    std::vector<Cell> main_line(const Situation& situation) const;

private:
    using Index = std::uint32_t;
    using Effort = std::uint32_t;
    static constexpr Index no_node = ~Index{0};
    static constexpr Effort infinite = 1 << 30;
    static constexpr Effort effort_per_move = 4;

    /// The proof and disproof numbers, from the mover's side: estimates of the work that it takes
    /// to show a win, and a loss. Zero is shown, and then the other is infinite.
    struct Efforts {
        Effort win = 1;
        Effort loss = 1;
    };
    struct Edge {
        Index child = no_node;
        Cell move = no_cell;
        /// Added to the effort of winning by this move, so that promising moves are tried first.
        std::uint16_t handicap = 0;

        bool is_within(Cells cells) const { return move == no_cell || (only(move) & cells) != 0; }
    };
    struct Node {
        Situation situation;
        /// Once it is solved, what the proof depends on: see relevance.hpp.
        Cells zone = 0;
        /// Moves that are all alike, of which only the first has an edge.
        Cells equal_moves = 0;
        Efforts efforts{};
        /// The first edge is the pass.
        Index first_edge = 0;
        /// The steps spent below this node.
        std::uint32_t work = 0;
        /// The work after which its moves are ordered anew, by what has been learnt since.
        std::uint32_t next_rating = 0;
        std::uint8_t edge_count = 0;
        Cell winning_move = no_cell;
        bool is_on_path = false;
        /// Lost for the pursuer, but only on the assumption that a node above it is lost too.
        bool is_provisional = false;

        void declare(Side winner, Cells relevant) {
            efforts = winner == situation.mover ? Efforts{0, infinite} : Efforts{infinite, 0};
            zone = relevant;
        }
        bool is_solved() const { return efforts.win == 0 || efforts.loss == 0; }
    };
    struct Choice;

    void search(Index index, Efforts limits);
    Efforts efforts_after(const Node& node, const Edge& edge) const;
    Choice choose(const Node& node) const;
    Cells must_play(const Node& node) const;
    void settle(Index index, const Choice& choice);
    void confirm_provisional_results();
    bool is_still_held(const Node& node) const;

    Index node_for(const Situation& situation, Cell likely_move);
    bool solve_at_a_glance(Node& node, const Survey& survey) const;
    void add_edges(Node& node, const Survey& survey, const Candidates& candidates,
                   Cell likely_move);
    void rate_edges(Node& node, std::span<const MoveOrder::Guess> guesses, Cell likely_move);
    std::span<const MoveOrder::Guess> guesses_for(const Situation& situation);
    std::size_t slot_of(const Situation& situation) const;
    void grow_table();

    std::span<Edge> edges_of(const Node& node) {
        return std::span{edges_}.subspan(node.first_edge, node.edge_count);
    }
    std::span<const Edge> edges_of(const Node& node) const {
        return std::span{edges_}.subspan(node.first_edge, node.edge_count);
    }
    static Side winner_of(const Node& node) {
        return node.efforts.win == 0 ? node.situation.mover : other(node.situation.mover);
    }

    const Arena& arena_;
    Goal goal_;
    Side pursuer_;
    MoveOrder order_;
    std::int64_t steps_left_ = 0;
    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    /// The transposition table: indices of nodes, by open addressing.
    std::vector<Index> table_;
    std::vector<Index> provisional_;
};

} // namespace kosumi::reading
