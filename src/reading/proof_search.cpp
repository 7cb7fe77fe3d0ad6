// The search itself. How nodes are made and found again is in proof_nodes.cpp.
#include "kosumi/reading/proof_search.hpp"

#include "relevance.hpp"

namespace kosumi::reading {

/// What a node's children say about it.
struct ProofSearch::Choice {
    Efforts efforts{infinite, 0};
    /// The edge with the least effort of winning, and the effort by the next best.
    std::size_t edge = 0;
    Effort second_best = infinite;
    Effort handicap = 0;
    /// How many moves are not refuted yet.
    Effort open_moves = 0;
    /// The answer that refuted one of the moves. It is likely to refute the others too.
    Cell refutation = no_cell;
};

std::optional<Side> ProofSearch::winner(const Situation& situation, std::int64_t& budget) {
    if (budget <= 0) return std::nullopt;
    steps_left_ = budget - 1;
    const Index root = node_for(situation, no_cell);
    while (!nodes_[root].is_solved() && steps_left_ > 0) {
        search(root, {infinite, infinite});
        confirm_provisional_results();
    }
    budget = std::max<std::int64_t>(steps_left_, 0);
    return nodes_[root].is_solved() ? std::optional{winner_of(nodes_[root])} : std::nullopt;
}

/// Works below a node until it is solved, or one of its efforts reaches its limit.
void ProofSearch::search(Index index, Efforts limits) {
    nodes_[index].is_on_path = true;
    while (true) {
        Node& node = nodes_[index];
        if (node.work >= node.next_rating) rate_edges(node, guesses_for(node.situation), no_cell);
        const Choice choice = choose(node);
        node.efforts = choice.efforts;
        if (node.is_solved()) settle(index, choice);
        if (node.efforts.win >= limits.win || node.efforts.loss >= limits.loss) break;
        if (steps_left_ <= 0) break;

        const std::int64_t steps_before = steps_left_--;
        const std::size_t edge_index = node.first_edge + choice.edge;
        const Edge edge = edges_[edge_index];
        if (edge.child == no_node) {
            const Index child =
                node_for(arena_.after(node.situation, edge.move), choice.refutation);
            edges_[edge_index].child = child;
        } else {
            // Staying with a move until it is clearly worse than the next saves going to and fro.
            const Effort patience = choice.second_best + choice.second_best / 4 + 1;
            search(edge.child, {.win = limits.loss - effort_per_move * (choice.open_moves - 1),
                                .loss = std::min(limits.win, patience) - choice.handicap});
        }
        nodes_[index].work += static_cast<std::uint32_t>(steps_before - steps_left_);
    }
    nodes_[index].is_on_path = false;
}

/// From the side of whoever answers the move.
ProofSearch::Efforts ProofSearch::efforts_after(const Node& node, const Edge& edge) const {
    // An untried move will leave the opponent about as many moves as there are here.
    if (edge.child == no_node) return {effort_per_move, effort_per_move * node.edge_count};
    const Node& child = nodes_[edge.child];
    if (!child.is_on_path) return child.efforts;
    return child.situation.mover == pursuer_ ? Efforts{infinite, 0} : Efforts{0, infinite};
}

ProofSearch::Choice ProofSearch::choose(const Node& node) const {
    constexpr Effort reluctance_to_pass = 16;
    Choice choice;
    Effort hardest_refutation = 0;
    bool is_any_refuted = false;
    const std::span<const Edge> edges = edges_of(node);
    const Cells relevant = must_play(node);
    // The pass comes last, because its turn depends on how the moves have fared.
    for (std::size_t i = edges.size(); i-- > 0;) {
        if (!edges[i].is_within(relevant)) continue;
        const Efforts reply = efforts_after(node, edges[i]);
        if (reply.loss == 0) return {.efforts = {0, infinite}, .edge = i};
        if (reply.win == 0) {
            is_any_refuted = true;
            const Cell answer = nodes_[edges[i].child].winning_move;
            if (answer != no_cell) choice.refutation = answer;
            continue;
        }
        ++choice.open_moves;
        hardest_refutation = std::max(hardest_refutation, reply.win);
        // A side that seems to be losing passes first, to learn which of its moves matter at all.
        Effort handicap = edges[i].handicap;
        if (i == 0) handicap = is_any_refuted ? 0 : handicap + reluctance_to_pass;
        const Effort effort = reply.loss + handicap;
        choice.second_best = std::min(choice.second_best, std::max(effort, choice.efforts.win));
        if (effort < choice.efforts.win) {
            choice.efforts.win = effort;
            choice.edge = i;
            choice.handicap = handicap;
        }
    }
    // The sum over all moves would count transpositions many times, and Go is full of them. This
    // is the "weak proof number" instead.
    if (choice.open_moves > 0) {
        choice.efforts.loss = hardest_refutation + effort_per_move * (choice.open_moves - 1);
    }
    return choice;
}

/// The cells outside which no move can do better than a pass that has been refuted.
Cells ProofSearch::must_play(const Node& node) const {
    const Index after_pass = edges_[node.first_edge].child;
    if (after_pass == no_node || nodes_[after_pass].efforts.win != 0) return arena_.all();
    const Cells zone = nodes_[after_pass].zone;
    return (zone & node.equal_moves) != 0 ? zone | node.equal_moves : zone;
}

void ProofSearch::settle(Index index, const Choice& choice) {
    Node& node = nodes_[index];
    const auto rely_on = [&](const Edge& edge) {
        const Node& child = nodes_[edge.child];
        node.is_provisional = node.is_provisional || child.is_on_path || child.is_provisional;
        return child.is_on_path ? arena_.all() : child.zone;
    };
    if (node.efforts.win == 0) {
        const Edge& edge = edges_of(node)[choice.edge];
        node.winning_move = edge.move;
        node.zone = zone_of_win(arena_, node.situation, edge.move, rely_on(edge));
        if (edge.move != no_cell) {
            guesses_for(node.situation);
            order_.learn(edge.move);
        }
    } else {
        const Cells relevant = must_play(node);
        Cells refutations = relevant;
        for (const Edge& edge : edges_of(node)) {
            if (edge.is_within(relevant)) refutations |= rely_on(edge);
        }
        node.zone = zone_of_loss(arena_, node.situation, relevant, refutations);
    }
    if (node.is_provisional) provisional_.push_back(index);
}

/// A repetition counts against the pursuer, on the assumption that the repeated node is lost for
/// that side. If it turns out otherwise, whatever was concluded from it is opened again. What is
/// left is a set of nodes that the pursuer cannot get out of, by whichever path it is entered.
void ProofSearch::confirm_provisional_results() {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (const Index index : provisional_) {
            Node& node = nodes_[index];
            if (!node.is_provisional || is_still_held(node)) continue;
            node.is_provisional = false;
            node.efforts = {};
            has_changed = true;
        }
    }
    for (const Index index : provisional_) nodes_[index].is_provisional = false;
    provisional_.clear();
}

bool ProofSearch::is_still_held(const Node& node) const {
    const std::span<const Edge> edges = edges_of(node);
    return std::all_of(edges.begin(), edges.end(), [&](const Edge& edge) {
        if (node.situation.mover != pursuer_ && edge.move != node.winning_move) return true;
        if (node.situation.mover == pursuer_ && !edge.is_within(must_play(node))) return true;
        if (edge.child == no_node) return false;
        const Node& child = nodes_[edge.child];
        return child.is_solved() && winner_of(child) != pursuer_;
    });
}

std::vector<Cell> ProofSearch::main_line(const Situation& situation) const {
    std::vector<Cell> line;
    std::vector<Index> seen;
    for (Index index = table_[slot_of(situation)];
         index != no_node && std::find(seen.begin(), seen.end(), index) == seen.end();) {
        seen.push_back(index);
        const Node& node = nodes_[index];
        const auto interest = [&](const Edge& edge) -> std::uint32_t {
            if (node.efforts.win == 0) return edge.move == node.winning_move ? 1 : 0;
            if (!edge.is_within(must_play(node))) return 0;
            return edge.move == no_cell ? 1 : nodes_[edge.child].work + 2;
        };
        const std::span<const Edge> edges = edges_of(node);
        if (edges.empty()) {
            if (node.winning_move != no_cell) line.push_back(node.winning_move);
            break;
        }
        const Edge& edge =
            *std::max_element(edges.begin(), edges.end(), [&](const Edge& left, const Edge& right) {
                return interest(left) < interest(right);
            });
        line.push_back(edge.move);
        index = edge.child;
    }
    return line;
}

} // namespace kosumi::reading
