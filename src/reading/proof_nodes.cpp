// How the proof search makes its nodes, orders their moves, and finds them again.
#include "kosumi/board/random.hpp"
#include "kosumi/reading/proof_search.hpp"
#include "relevance.hpp"

namespace kosumi::reading {
namespace {

std::uint64_t hash_of(const Situation& situation) {
    std::uint64_t details = situation.ko;
    for (const std::uint8_t detail :
         {static_cast<std::uint8_t>(situation.mover), situation.ko_threats.defender,
          situation.ko_threats.attacker, situation.defender_passes}) {
        details = details << 8 | detail;
    }
    return mix_bits(mix_bits(situation.stones.defender + (details << 24)) +
                    situation.stones.attacker);
}

} // namespace

ProofSearch::ProofSearch(const Arena& arena, Goal goal)
    : arena_{arena}, goal_{goal}, pursuer_{goal == Goal::live ? Side::defender : Side::attacker},
      order_{arena}, table_(64, no_node) {}

/// The slot that holds the situation's node, or the free one where it belongs.
std::size_t ProofSearch::slot_of(const Situation& situation) const {
    const std::size_t mask = table_.size() - 1;
    std::size_t slot = hash_of(situation) & mask;
    while (table_[slot] != no_node && nodes_[table_[slot]].situation != situation) {
        slot = (slot + 1) & mask;
    }
    return slot;
}

void ProofSearch::grow_table() {
    table_.assign(4 * table_.size(), no_node);
    for (Index index = 0; index < nodes_.size(); ++index) {
        table_[slot_of(nodes_[index].situation)] = index;
    }
}

ProofSearch::Index ProofSearch::node_for(const Situation& situation, Cell likely_move) {
    // A sparse table answers most look-ups without touching a node.
    if (4 * nodes_.size() >= table_.size()) grow_table();
    Index& entry = table_[slot_of(situation)];
    if (entry != no_node) return entry;
    entry = static_cast<Index>(nodes_.size());
    Node& node = nodes_.emplace_back(Node{.situation = situation});

    const Survey survey{arena_, situation};
    if (solve_at_a_glance(node, survey)) return entry;
    const Candidates candidates{arena_, situation, survey};
    if (candidates.can_capture_target()) {
        node.winning_move = first_cell(arena_.next_to(survey.target) & survey.empty);
        node.declare(Side::attacker, zone_of_win(arena_, situation, node.winning_move, 0));
    } else {
        add_edges(node, survey, candidates, likely_move);
        node.efforts = {effort_per_move * node.edge_count, effort_per_move * node.edge_count};
    }
    return entry;
}

bool ProofSearch::solve_at_a_glance(Node& node, const Survey& survey) const {
    const std::optional<int> passes = arena_.passes_to_break_out();
    if (survey.target == 0) {
        node.declare(Side::attacker, 0);
    } else if (const Cells life = cells_that_give_life(arena_, node.situation, survey)) {
        node.declare(Side::defender, life);
    } else if (passes && node.situation.defender_passes >= *passes) {
        node.declare(Side::defender, arena_.all());
    } else if (goal_ != Goal::capture && !passes && is_dead_shape(arena_, survey)) {
        // If the walls were in doubt, the attacker would have no leisure to capture it.
        node.declare(Side::attacker, survey.wall);
    }
    return node.is_solved();
}

void ProofSearch::add_edges(Node& node, const Survey& survey, const Candidates& candidates,
                            Cell likely_move) {
    const Situation& situation = node.situation;
    if (situation.mover == Side::attacker) node.equal_moves = candidates.plain_liberties();
    const std::span<const MoveOrder::Guess> guesses = order_.guess(situation, survey, candidates);
    node.first_edge = static_cast<Index>(edges_.size());
    node.edge_count = static_cast<std::uint8_t>(guesses.size());
    for (const MoveOrder::Guess& guess : guesses) {
        Edge& edge = edges_.emplace_back(Edge{.move = guess.move});
        // A move may lead to a situation that is solved already, which saves trying any other.
        if (edge.move == no_cell || (only(edge.move) & candidates.captures()) != 0) continue;
        Situation next = situation;
        next.stones[situation.mover] |= only(edge.move);
        next.mover = other(situation.mover);
        next.ko = no_cell;
        edge.child = table_[slot_of(next)];
    }
    rate_edges(node, guesses, likely_move);
}

std::span<const MoveOrder::Guess> ProofSearch::guesses_for(const Situation& situation) {
    const Survey survey{arena_, situation};
    return order_.guess(situation, survey, Candidates{arena_, situation, survey});
}

void ProofSearch::rate_edges(Node& node, std::span<const MoveOrder::Guess> guesses,
                             Cell likely_move) {
    constexpr float effort_per_score = 30;
    constexpr float greatest_handicap = 1000;
    constexpr std::uint32_t least_work_between_ratings = 30;
    const auto score_of = [&](const MoveOrder::Guess& guess) {
        return guess.score + (guess.move == likely_move && likely_move != no_cell ? 1.0F : 0.0F);
    };
    float best = score_of(guesses.front());
    for (const MoveOrder::Guess& guess : guesses) best = std::max(best, score_of(guess));
    for (std::size_t i = 0; i < guesses.size(); ++i) {
        edges_of(node)[i].handicap = static_cast<std::uint16_t>(
            std::min(greatest_handicap, effort_per_score * (best - score_of(guesses[i]))));
    }
    node.next_rating = 2 * node.work + least_work_between_ratings;
}

} // namespace kosumi::reading
