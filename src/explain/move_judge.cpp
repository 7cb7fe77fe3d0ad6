#include "kosumi/explain/move_judge.hpp"

#include "kosumi/scoring/scorer.hpp"
#include "kosumi/search/counting.hpp"
#include "kosumi/search/shown_report.hpp"

namespace kosumi::explain {
namespace {

constexpr std::size_t most_favourites = 4;
constexpr double least_share_of_favourite = 0.04;
constexpr std::size_t longest_line = 7;
/// Of several noisy trials the highest is often just the luckiest. So a move that had all the
/// overview's visits gives way only to one that does better by this many points.
constexpr double trust_in_overview = 1.5;
constexpr float least_likely_move = 0.02F;

/// A line ends where play has turned to another part of the board, which is no longer the lesson.
bool is_worth_showing(std::span<const Move> line, Move next) {
    constexpr std::size_t shortest_line = 3;
    if (line.size() < shortest_line) return true;
    const auto is_nearby = [&](Move move) { return are_close(move, next); };
    return line.size() < longest_line && std::any_of(line.begin(), line.end(), is_nearby);
}

} // namespace

MoveJudge::MoveJudge(Game game, Color mover, const nn::Evaluator& evaluator, JudgeBudget budget)
    : game_{std::move(game)}, mover_{mover}, evaluator_{evaluator}, budget_{budget},
      overview_{new_search().run(game_, mover, {.playouts = 2 * budget.playouts})} {}

search::Search MoveJudge::new_search() const {
    // A player's search cares little for points once the game is decided.
    constexpr search::SearchParams for_points{.lead_weight = 0.8};
    return search::Search{evaluator_, budget_.memory_bytes, budget_.seed, for_points};
}

const Trial& MoveJudge::trial(Move move) {
    for (const Trial& known : trials_) {
        if (known.move() == move) return known;
    }
    Game next = game_;
    if (next.replay(mover_, move) != MoveResult::ok) throw std::logic_error{"an illegal trial"};
    search::Search search = new_search();
    const search::Report report = search::as_shown(
        search.run(next, opponent(mover_), {.playouts = budget_.playouts}), next.board());
    // The pass is always a candidate, so there is a best reply.
    const search::MoveReport& reply = report.moves.front();
    Trial trial{.line = {move},
                .lead = -reply.lead,
                .win_rate = 1 - reply.win_rate,
                .lead_at_a_glance = -search.root_evaluation().lead,
                .lead_deviation = reply.lead_deviation};
    for (const Point point : next.board().points())
        trial.ownership[point] = static_cast<float>(sign(report.color)) * report.ownership[point];
    if (next.is_over()) {
        trial.lead =
            sign(mover_) * scoring::Scorer{evaluator_.stand_in()}.count(next).black_margin();
        trial.lead_at_a_glance = trial.lead;
        trial.win_rate = search::counted_result(trial.lead).win_rate;
        return trials_.emplace_back(std::move(trial));
    }
    Color color = opponent(mover_);
    for (const Move later : reply.line) {
        if (later.is_pass() || !is_worth_showing(trial.line, later) ||
            next.play(color, later) != MoveResult::ok) {
            break;
        }
        trial.line.push_back(later);
        color = opponent(color);
    }
    return trials_.emplace_back(std::move(trial));
}

double MoveJudge::share_of_visits(Move move) const {
    for (const search::MoveReport& report : overview_.moves) {
        if (report.move == move)
            return static_cast<double>(report.visits) / static_cast<double>(overview_.visits);
    }
    return 0;
}

const Trial& MoveJudge::best() {
    const Trial* best = &trial(overview_.moves.front().move);
    for (std::size_t i = 1; i < std::min(most_favourites, overview_.moves.size()); ++i) {
        const Move move = overview_.moves[i].move;
        if (share_of_visits(move) >= least_share_of_favourite) trial(move);
    }
    const auto merit = [&](const Trial& tried) {
        return tried.lead + trust_in_overview * share_of_visits(tried.move());
    };
    for (const Trial& tried : trials_) {
        if (merit(tried) > merit(*best)) best = &tried;
    }
    return *best;
}

double MoveJudge::points_lost(Move move) {
    const double lead = trial(move).lead;
    return std::max(0.0, best().lead - lead);
}

std::vector<Move> MoveJudge::likeliest(const ByPoint<float>& chances, std::size_t most) const {
    std::vector<Move> moves;
    for (const Point point : game_.board().empty_points()) {
        if (chances[point] >= least_likely_move && game_.is_legal_under_all_rules(mover_, point))
            moves.emplace_back(point);
    }
    std::stable_sort(moves.begin(), moves.end(), [&](Move left, Move right) {
        return chances[left.point()] > chances[right.point()];
    });
    moves.resize(std::min(moves.size(), most));
    return moves;
}

bool are_close(Move first, Move second) {
    if (first.is_pass() || second.is_pass()) return first == second;
    return std::abs(first.point().column() - second.point().column()) <= 2 &&
           std::abs(first.point().row() - second.point().row()) <= 2;
}

Game game_after(const Game& game, int moves) {
    Game earlier{game.setup(), game.rules(), game.komi()};
    for (const auto& [color, move] : std::span{game.moves()}.first(moves)) {
        if (earlier.replay(color, move) != MoveResult::ok) throw std::logic_error{"replay"};
    }
    return earlier;
}

} // namespace kosumi::explain
