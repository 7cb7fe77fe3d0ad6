#include "search_player.hpp"

#include "kosumi/play/endgame.hpp"
#include "kosumi/play/move_choice.hpp"
#include "kosumi/scoring/stage.hpp"
#include "mirror.hpp"
#include "request_terms.hpp"
#include "rule_endings.hpp"
#include "threats.hpp"
#include "vital_move.hpp"

namespace kosumi::play {
namespace {

constexpr std::size_t probe_memory = 1 << 20;
constexpr std::int64_t most_probe_playouts = 100;
/// Of the time that is left when a probe starts. The probes and the judging that follow get the
/// rest.
constexpr double probe_time_share = 0.3;

search::Request main_request(const Game& game, const MoveRequest& request,
                             const Deadline& deadline) {
    const Level& level = request.level;
    search::Request main{.seconds =
                             seconds_for_search(game, request.color, deadline.seconds_left()),
                         .threads = request.threads,
                         .stops_early = level.search().temperature_on(game.size()) == 0,
                         .bans = request.bans,
                         .monitor = request.monitor,
                         .is_detailed = request.is_detailed};
    if (!follows_clock(request) && level.search().playouts)
        main.playouts = *level.search().playouts;
    main.bans.push_back(search::Ban::of_pass(request.color));
    return main;
}

/// An even komi gives the better estimate of the lead, but the real one wins more games.
search::SearchParams for_winning(search::SearchParams params) {
    params.lopsided_lead = search::SearchParams{}.unaided().lopsided_lead;
    return params;
}

} // namespace

SearchPlayer::SearchPlayer(const nn::Evaluator& evaluator, scoring::Scorer& scorer,
                           std::size_t memory_bytes, std::uint64_t seed,
                           const search::SearchParams& params)
    : evaluator_{evaluator}, scorer_{scorer}, search_{evaluator, memory_bytes, seed,
                                                      for_winning(params)},
      probe_{evaluator.stand_in(), probe_memory, seed, for_winning(params)}, random_{seed} {}

Decision SearchPlayer::choose(const Game& game, const MoveRequest& request) {
    const Deadline deadline{seconds_for_move(request)};
    if (wins_by_passing(game, request)) {
        // The report is for those who watch the analysis.
        const search::Ban only_pass =
            search::Ban::of_all_but(request.color, PointSet{Move::pass().point()});
        return {.move = Move::pass(),
                .report = probe(game, request.color, {only_pass}, 1, request, deadline)};
    }
    if (auto decision = break_mirror(game, request, deadline)) return std::move(*decision);
    const Level& level = request.level;
    // A kept tree would make a weak level stronger than its budget.
    if (level.search().temperature_on(game.size()) > 0) search_.forget_tree();
    search::Request main = main_request(game, request, deadline);
    if (evaluator_.is_expert()) main.white_advantage = ambition_.advantage_in(game, request.color);
    white_advantage_ = main.white_advantage =
        request.white_advantage.value_or(main.white_advantage);
    const search::Report report = search_.run(game, request.color, main);
    ambition_.learn(report);

    if (const std::optional<Move> move = keep_or_leave_cycle(game, request, report, deadline))
        return {.move = *move, .report = report};
    if (resigns_now(resignation_, game, request, report, scorer_, deadline))
        return {.resigns = true, .report = report};
    const bool may_end = !report.moves.empty() &&
                         !banned_moves(request).contains(Move::pass().point()) &&
                         scoring::is_nearly_finished(game, report);
    Decision decision = may_end ? choose_in_endgame(game, request, main, report, deadline)
                                : Decision{.move = pick_move(report, game, level.search(), random_),
                                           .report = report,
                                           .unfinished = {Unfinished::Kind::open_board}};
    if (decision.move.is_pass() && loses_by_passing(game, report)) {
        decision.move = report.moves.front().move;
        decision.unfinished = {Unfinished::Kind::false_count};
    }
    if (const auto defence = answer_threat(game, request, report, decision.move, deadline)) {
        decision.move = *defence;
        decision.unfinished = {Unfinished::Kind::unsettled, defence->point()};
    }
    return decision;
}

std::optional<Decision> SearchPlayer::break_mirror(const Game& game, const MoveRequest& request,
                                                   const Deadline& deadline) {
    if (request.level.search().temperature_on(game.size()) > 0 || !request.bans.empty())
        return std::nullopt;
    const PointSet moves = mirror_breaking_moves(game, request.color, evaluator_.stand_in());
    if (moves.empty()) return std::nullopt;
    search::Request among_them = main_request(game, request, deadline);
    among_them.bans = {search::Ban::of_all_but(request.color, moves)};
    const search::Report report = search_.run(game, request.color, among_them);
    if (report.moves.empty()) return std::nullopt;
    return Decision{.move = report.moves.front().move, .report = report};
}

std::optional<Move> SearchPlayer::keep_or_leave_cycle(const Game& game, const MoveRequest& request,
                                                      const search::Report& report,
                                                      const Deadline& deadline) {
    const PointSet cycle = cycle_moves(game, request);
    if (cycle.empty()) return std::nullopt;
    if (beats_no_result(report)) return report.moves.front().move;
    // The main search may not pass, and on a full board that is the only way out.
    std::vector<search::Ban> bans = request.bans;
    bans.push_back({request.color, cycle});
    const search::Report way_out =
        probe(game, request.color, std::move(bans), most_probe_playouts, request, deadline);
    return beats_no_result(way_out) ? way_out.moves.front().move : Move{cycle.first()};
}

std::optional<Move> SearchPlayer::answer_threat(const Game& game, const MoveRequest& request,
                                                const search::Report& report, Move choice,
                                                const Deadline& deadline) {
    // After a shorter search the check would be too large a part of the effort.
    constexpr std::int64_t fewest_visits = 5 * most_probe_playouts;
    // The embedded network makes the probes, and must not overrule an expert.
    if (evaluator_.is_expert() || report.visits < fewest_visits || choice.is_pass() ||
        report.moves.empty() || !request.bans.empty() ||
        request.level.search().temperature_on(game.size()) > 0 || deadline.has_passed()) {
        return std::nullopt;
    }
    const auto probe_of = [&](std::int64_t playouts) -> LocalProbe {
        return [&, playouts](const Game& position, Color color, const PointSet& points) {
            return probe(position, color, {search::Ban::of_all_but(color, points)}, playouts,
                         request, deadline);
        };
    };
    // The endgame may have chosen another move than the search's, as being about as good.
    search::MoveReport expected = report.moves.front();
    expected.move = choice;
    return defence_against_threat(game, request.color, expected, probe_of(most_probe_playouts),
                                  probe_of(2 * most_probe_playouts + report.visits / 16));
}

Decision SearchPlayer::choose_in_endgame(const Game& game, const MoveRequest& request,
                                         const search::Request& main, const search::Report& report,
                                         const Deadline& deadline) {
    const std::int64_t probe_playouts =
        std::clamp<std::int64_t>(evaluator_.is_expert() ? most_probe_playouts : main.playouts,
                                 fewest_probe_playouts, most_probe_playouts);
    // The decision is made a second time if reading changes a group's status, and then asks many
    // of the same questions.
    struct Answer {
        Color color;
        std::vector<search::Ban> bans;
        search::Report report;
    };
    std::vector<Answer> answers;
    const Probe ask = [&](Color color, std::vector<search::Ban> bans) {
        if (color == request.color)
            bans.insert(bans.end(), request.bans.begin(), request.bans.end());
        for (const Answer& answer : answers) {
            if (answer.color == color && answer.bans == bans) return answer.report;
        }
        answers.push_back(
            {color, bans, probe(game, color, bans, probe_playouts, request, deadline)});
        return answers.back().report;
    };
    const search::Report careful = evaluator_.is_expert() || main.playouts < probe_playouts
                                       ? ask(request.color, {search::Ban::of_pass(request.color)})
                                       : report;
    Decision decision = decide_endgame(game, request, careful, scorer_, ask, deadline);
    if (evaluator_.is_expert())
        return with_experts_move(game, request, std::move(decision), report);

    // While real points are left a weak level keeps its own style, as long as that means a move
    // where something is undecided.
    const bool answers_pass = game.has_just_passed(opponent(request.color));
    const bool has_small_budget = main.playouts < most_probe_playouts;
    if (!has_small_budget)
        return with_vital_move(std::move(decision), game, request, main.playouts, ask, deadline);
    if (!answers_pass && !decision.move.is_pass()) {
        const Move own = pick_move(report, game, request.level.search(), random_);
        if (scoring::is_undecided(report, own.point())) decision.move = own;
    }
    return decision;
}

Decision SearchPlayer::with_experts_move(const Game& game, const MoveRequest& request,
                                         Decision decision, const search::Report& report) const {
    using Kind = Unfinished::Kind;
    decision.report = report;
    const search::MoveReport& best = report.moves.front();
    const Kind kind = decision.unfinished.kind;
    // Such a move is not meant to gain anything, so the expert would not think of it.
    const bool is_for_show = kind == Kind::dead_stones || kind == Kind::unproven_death;
    if (decision.move.is_pass() || is_for_show) {
        if (!sees_more_to_do(game, request.color)) return decision;
        decision.unfinished = {Kind::unsettled, best.move.point()};
    } else {
        // Where it makes no difference, a neutral point looks better than a move in one's own area.
        constexpr double slightest_loss = 0.2;
        const auto is_as_good = [&](const search::MoveReport& move) {
            return move.move == decision.move && move.visits > 0 &&
                   move.lead > best.lead - slightest_loss && move.win_rate > best.win_rate - 0.01;
        };
        if (std::any_of(report.moves.begin(), report.moves.end(), is_as_good)) return decision;
    }
    decision.move = best.move;
    return decision;
}

bool SearchPlayer::sees_more_to_do(const Game& game, Color color) const {
    // An expert that is content may still go on for a while, but then it has no favourite move.
    constexpr float negligible = 0.002F;
    constexpr float favourite = 0.3F;
    const ByPoint<float>& policy = search_.root_evaluation().policy;
    if (policy[Move::pass().point()] > negligible) return false;
    for (const Point point : game.board().empty_points()) {
        if (policy[point] > favourite && game.is_legal_under_all_rules(color, point)) return true;
    }
    return false;
}

search::Report SearchPlayer::probe(const Game& game, Color color, std::vector<search::Ban> bans,
                                   std::int64_t playouts, const MoveRequest& request,
                                   const Deadline& deadline) {
    search::Request side{.playouts = playouts,
                         .seconds = probe_time_share * deadline.seconds_left(),
                         .threads = request.threads,
                         .bans = std::move(bans),
                         .is_detailed = request.is_detailed};
    // The monitor goes on seeing the main search, whose figures are the ones to show.
    if (request.monitor)
        side.monitor = [&](const search::Search&) { return request.monitor(search_); };
    probe_.forget_tree();
    return probe_.run(game, color, side);
}

void SearchPlayer::ponder(const Game& game, const MoveRequest& request) {
    if (request.level.search().temperature_on(game.size()) > 0) return;
    // Bounded, so that a GUI left open does not keep the fans running.
    constexpr std::int64_t budgets_worth = 20;
    constexpr double longest_seconds = 300;
    search::Request pondering{
        .seconds = longest_seconds, .threads = request.threads, .monitor = request.monitor};
    pondering.white_advantage = white_advantage_;
    if (request.level.search().playouts)
        pondering.playouts = budgets_worth * *request.level.search().playouts;
    search_.run(game, request.color, pondering);
}

} // namespace kosumi::play
