#include "rank_player.hpp"

#include "kosumi/board/ladder.hpp"
#include "kosumi/nn/rank_model.hpp"
#include "kosumi/play/move_choice.hpp"
#include "kosumi/play/rank_policy.hpp"
#include "kosumi/scoring/estimate.hpp"
#include "kosumi/scoring/stage.hpp"
#include "kosumi/support/math.hpp"
#include "request_terms.hpp"
#include "rule_endings.hpp"

namespace kosumi::play {
namespace {

constexpr std::size_t finisher_memory = 1 << 20;
/// Less exact reading than a count gets, so that the last moves come as quickly as the others.
constexpr double finisher_reading_seconds = 0.05;
/// More symmetries would predict people a little better, and take as much longer.
constexpr int policy_symmetries = 2;
/// Of a move's time. The rest is left for the finisher.
constexpr double reading_time_share = 0.4;

/// The largest of some log-weights, each with this noise added, is a fair draw by those weights,
/// and the largest few are a draw without replacement.
double gumbel_noise(Random& random) {
    const float uniform = std::clamp(static_cast<float>(random.uniform()), 1e-7F, 1 - 1e-5F);
    return -portable::log(-portable::log(uniform));
}

PointSet allowed_moves(const Game& game, const MoveRequest& request, bool considers_pass) {
    PointSet moves;
    for (const Point point : game.board().empty_points()) {
        if (game.is_legal_under_all_rules(request.color, point)) moves.insert(point);
    }
    if (considers_pass) moves.insert(Move::pass().point());
    return moves - banned_moves(request);
}

/// Whether the move is one that a game still in progress would have: on a border or an open point,
/// and no self-atari.
bool is_ordinary_move(const Board& board, const search::Report& report, Point move) {
    if (board.liberties_after(report.color, move) < 2) return false;
    for (const Point point : PointSet{move}.dilated() & board.points()) {
        if ((report.ownership[point] > 0) != (report.ownership[move] > 0)) return true;
    }
    return scoring::is_undecided(report, move);
}

/// The finisher takes a hundred playouts, so it is not asked while ordinary moves are plainly left.
bool may_be_over(const Board& board, const search::Report& report, Move own) {
    if (own.is_pass() || board.liberties_after(report.color, own.point()) < 2) return true;
    for (const Point point : board.empty_points()) {
        if (is_ordinary_move(board, report, point)) return false;
    }
    return true;
}

} // namespace

RankPlayer::RankPlayer(std::string_view kernel, std::uint64_t seed)
    : judge_{NetworkEvaluator::of(nn::embedded_rank_judge(), kernel)},
      scorer_{judge_, finisher_reading_seconds}, finisher_{judge_, scorer_, finisher_memory, seed,
                                                           search::SearchParams{}.unaided()},
      seed_{seed}, random_{seed} {}

Decision RankPlayer::choose(const Game& game, const MoveRequest& request) {
    const BoardSize size = game.size();
    const Manner manner = manner_of(request.level.rank().on(size), size);
    return choose(game, request, form_in(game) < manner.novice_share ? novice : manner);
}

/// From 0 to 1. It follows from the opening, so that it lasts for the game, through take-backs too.
double RankPlayer::form_in(const Game& game) const {
    constexpr int opening_moves = 4;
    std::uint64_t hash = seed_;
    for (const auto& [color, move] :
         std::span{game.moves()}.first(std::min(game.move_count(), opening_moves)))
        hash = mix_bits(hash + move.point().index());
    return Random{hash}.uniform();
}

Decision RankPlayer::choose(const Game& game, const MoveRequest& request, const Manner& manner) {
    const Deadline deadline{seconds_for_move(request)};
    // The model of people knows neither of these endings.
    if (wins_by_passing(game, request) || !cycle_moves(game, request).empty())
        return ask_finisher(game, request, deadline);
    const Evaluation glance = judge_.evaluate(game.position(request.color), any_symmetry());
    search::Report report{.color = request.color,
                          .visits = 1,
                          .win_rate = glance.win_rate,
                          .lead = glance.lead,
                          .ownership = glance.ownership};
    if (resigns_now(resignation_, game, request, report, scorer_, deadline) &&
        is_lost_after_reading(game, request.color, deadline))
        return {.resigns = true, .report = report};

    const bool is_late = scoring::is_nearly_finished(game, report);
    std::vector<Candidate> candidates = draw_candidates(game, request, manner, is_late);
    for (Candidate& candidate : candidates) {
        candidate.report.win_rate = report.win_rate;
        candidate.report.lead = report.lead;
    }
    if (candidates.size() > 1)
        read_out(candidates, game.position(request.color), manner,
                 Deadline{reading_time_share * deadline.seconds_left()});
    for (const Candidate& candidate : candidates) report.moves.push_back(candidate.report);
    const Move own = candidates.empty() ? Move::pass() : candidates.front().report.move;

    const bool must_finish = request.cleans_up || game.has_just_passed(opponent(request.color));
    if (is_late && (must_finish || may_be_over(game.board(), report, own))) {
        Decision decision = ask_finisher(game, request, deadline);
        // While there is something left to play, a needless move is a mistake like any other.
        if (must_finish || own.is_pass() || decision.move.is_pass()) return decision;
    }
    return {.move = own, .report = report, .unfinished = {Unfinished::Kind::open_board}};
}

/// A glance can take a game for lost that a few moves of reading show to be open.
bool RankPlayer::is_lost_after_reading(const Game& game, Color color,
                                       const Deadline& deadline) const {
    const search::Report report = scoring::look_ahead(game, color, judge_, seed_,
                                                      reading_time_share * deadline.seconds_left());
    return scoring::is_clearly_lost(game, report, color);
}

Decision RankPlayer::ask_finisher(const Game& game, MoveRequest request, const Deadline& deadline) {
    request.level = {.method = SearchStyle{.playouts = SearchPlayer::fewest_probe_playouts},
                     .resigns = false};
    request.threads = 1;
    request.seconds = deadline.seconds_left();
    return finisher_.choose(game, request);
}

std::vector<RankPlayer::Candidate> RankPlayer::draw_candidates(const Game& game,
                                                               const MoveRequest& request,
                                                               const Manner& manner,
                                                               bool considers_pass) {
    const RankPolicy person{manner.model_rank, judge_.kernel().name};
    const ByPoint<float> policy =
        person(game.position(request.color), policy_symmetries, random_.below(Symmetry::count));
    std::vector<Candidate> candidates;
    PointSet moves = allowed_moves(game, request, considers_pass);
    // The model cannot read a ladder, but a person who reads at all can.
    if (manner.depth > 0) moves -= runs_in_dead_ladders(game.board(), request.color);
    for (const Point point : moves) {
        const double log_weight =
            portable::log(std::max(policy[point], 1e-30F)) / manner.temperature;
        candidates.push_back({{.move = point, .visits = 1, .prior = policy[point], .line = {point}},
                              log_weight + gumbel_noise(random_)});
    }
    std::stable_sort(candidates.begin(), candidates.end(), Candidate::is_more_appealing);
    candidates.resize(std::min(candidates.size(), static_cast<std::size_t>(manner.candidates)));
    return candidates;
}

/// Follows the judge's first choices after each candidate, and takes the mean of its verdicts along
/// the line. All lines grow together, so that a clock can stop them at any length.
void RankPlayer::read_out(std::vector<Candidate>& candidates, const Position& position,
                          const Manner& manner, const Deadline& deadline) {
    std::vector<Position> ends(candidates.size(), position);
    for (int length = 1; length <= manner.depth && !deadline.has_passed(); ++length) {
        // One symmetry for all, so that its errors cancel between the lines.
        const Symmetry symmetry = any_symmetry();
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            search::MoveReport& report = candidates[i].report;
            ends[i].play(report.line.back());
            const Evaluation verdict = judge_.evaluate(ends[i], symmetry);
            const bool is_own = ends[i].to_move == position.to_move;
            report.lead += ((is_own ? verdict.lead : -verdict.lead) - report.lead) / length;
            report.win_rate +=
                ((is_own ? verdict.win_rate : 1 - verdict.win_rate) - report.win_rate) / length;
            report.visits = length;
            report.line.push_back(likeliest_move(verdict, ends[i].board));
        }
    }
    for (Candidate& candidate : candidates) candidate.appeal += manner.care * candidate.report.lead;
    std::stable_sort(candidates.begin(), candidates.end(), Candidate::is_more_appealing);
}

} // namespace kosumi::play
