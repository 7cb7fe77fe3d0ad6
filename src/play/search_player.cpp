#include "search_player.hpp"

#include "endgame.hpp"
#include "kosumi/play/move_choice.hpp"
#include "mirror.hpp"
#include "scoring/estimate.hpp"
#include "scoring/stage.hpp"
#include "threats.hpp"

namespace kosumi::play {
namespace {

constexpr std::size_t probe_memory = 1 << 20;
/// A weak opponent must still end its games properly, so a probe may exceed its budget. With the
/// fewest, all of a move's probes take under a tenth of a second on 19x19.
constexpr std::int64_t fewest_probe_playouts = 30;
constexpr std::int64_t most_probe_playouts = 100;
/// Of the time that is left when a probe starts. The probes and the judging that follow get the
/// rest.
constexpr double probe_time_share = 0.3;

bool follows_clock(const MoveRequest& request) {
    return request.level.uses_clock && request.seconds;
}

double seconds_for_move(const MoveRequest& request) {
    constexpr double no_limit = std::numeric_limits<double>::infinity();
    const double by_clock = request.seconds.value_or(no_limit);
    if (follows_clock(request)) return by_clock;
    return std::min({by_clock, request.level.move_time.value_or(no_limit),
                     request.level.time_cap.value_or(no_limit)});
}

search::Request main_request(const Game& game, const MoveRequest& request,
                             const Deadline& deadline) {
    const Level& level = request.level;
    // The decision to pass needs some time after the search, above all if it would end the game.
    const double seconds = deadline.seconds_left();
    const double kept_back = game.has_just_passed(opponent(request.color))
                                 ? std::min(0.6 * seconds, 1.0)
                                 : std::min(0.15 * seconds, 0.3);
    search::Request main{.seconds = seconds - kept_back,
                         .threads = request.threads,
                         .stops_early = level.temperature_on(game.size()) == 0,
                         .bans = request.bans,
                         .monitor = request.monitor};
    if (!follows_clock(request) && level.playouts) main.playouts = *level.playouts;
    main.bans.push_back(search::Ban::of_pass(request.color));
    return main;
}

bool may_pass(const MoveRequest& request) {
    return std::none_of(request.bans.begin(), request.bans.end(), [&](const search::Ban& ban) {
        return ban.color == request.color && ban.moves.contains(Move::pass().point());
    });
}

} // namespace

SearchPlayer::SearchPlayer(const search::Evaluator& evaluator, scoring::Scorer& scorer,
                           std::size_t memory_bytes, std::uint64_t seed,
                           const search::SearchParams& params)
    : evaluator_{evaluator}, scorer_{scorer}, search_{evaluator, memory_bytes, seed, params},
      probe_{evaluator, probe_memory, seed, params}, random_{seed} {}

Decision SearchPlayer::choose(const Game& game, const MoveRequest& request) {
    const Deadline deadline{seconds_for_move(request)};
    if (auto decision = break_mirror(game, request, deadline)) return std::move(*decision);
    const Level& level = request.level;
    // A kept tree would make a weak level stronger than its budget.
    if (level.temperature_on(game.size()) > 0) search_.forget_tree();
    const search::Request main = main_request(game, request, deadline);
    const search::Report report = search_.run(game, request.color, main);

    if (resignation_.should_resign(game, report) && level.resigns && !request.cleans_up &&
        !scoring::is_saved_by_reading(game, report,
                                      scorer_.status_within(game, deadline.seconds_left()))) {
        return {.resigns = true, .report = report};
    }
    const bool may_end =
        !report.moves.empty() && may_pass(request) && scoring::is_nearly_finished(game, report);
    Decision decision = may_end ? choose_in_endgame(game, request, main, report, deadline)
                                : Decision{.move = pick_move(report, game, level, random_),
                                           .report = report,
                                           .unfinished = {Unfinished::Kind::open_board}};
    if (const auto defence = answer_threat(game, request, report, decision.move, deadline)) {
        decision.move = *defence;
        decision.unfinished = {Unfinished::Kind::unsettled, defence->point()};
    }
    return decision;
}

std::optional<Decision> SearchPlayer::break_mirror(const Game& game, const MoveRequest& request,
                                                   const Deadline& deadline) {
    if (request.level.temperature_on(game.size()) > 0 || !request.bans.empty()) return std::nullopt;
    const PointSet moves = mirror_breaking_moves(game, request.color, evaluator_);
    if (moves.empty()) return std::nullopt;
    search::Request among_them = main_request(game, request, deadline);
    among_them.bans = {search::Ban::of_all_but(request.color, moves)};
    const search::Report report = search_.run(game, request.color, among_them);
    if (report.moves.empty()) return std::nullopt;
    return Decision{.move = report.moves.front().move, .report = report};
}

std::optional<Move> SearchPlayer::answer_threat(const Game& game, const MoveRequest& request,
                                                const search::Report& report, Move choice,
                                                const Deadline& deadline) {
    // After a shorter search the check would be too large a part of the effort.
    constexpr std::int64_t fewest_visits = 5 * most_probe_playouts;
    if (report.visits < fewest_visits || choice.is_pass() || report.moves.empty() ||
        !request.bans.empty() || request.level.temperature_on(game.size()) > 0 ||
        deadline.has_passed()) {
        return std::nullopt;
    }
    const auto probe_of = [&](std::int64_t playouts) -> LocalProbe {
        return [&, playouts](const Game& position, Color color, const PointSet& points) {
            probe_.forget_tree();
            return probe_.run(position, color,
                              {.playouts = playouts,
                               .seconds = probe_time_share * deadline.seconds_left(),
                               .threads = request.threads,
                               .bans = {search::Ban::of_all_but(color, points)}});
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
        std::clamp(main.playouts, fewest_probe_playouts, most_probe_playouts);
    const Probe probe = [&](Color color, std::vector<search::Ban> bans) {
        if (color == request.color)
            bans.insert(bans.end(), request.bans.begin(), request.bans.end());
        search::Request side{.playouts = probe_playouts,
                             .seconds = probe_time_share * deadline.seconds_left(),
                             .threads = request.threads,
                             .bans = std::move(bans)};
        // The monitor goes on seeing the main search, whose figures are the ones to show.
        if (main.monitor)
            side.monitor = [&](const search::Search&) { return main.monitor(search_); };
        probe_.forget_tree();
        return probe_.run(game, color, side);
    };
    const search::Report careful = main.playouts < probe_playouts
                                       ? probe(request.color, {search::Ban::of_pass(request.color)})
                                       : report;
    Decision decision = decide_endgame(game, request, careful, scorer_, probe, deadline);

    // While real points are left a weak level keeps its own style, as long as that means a move
    // where something is undecided.
    const bool answers_pass = game.has_just_passed(opponent(request.color));
    const bool has_small_budget = main.playouts < most_probe_playouts;
    if (has_small_budget && !answers_pass && !decision.move.is_pass()) {
        const Move own = pick_move(report, game, request.level, random_);
        if (scoring::is_undecided(report, own.point())) decision.move = own;
    }
    return decision;
}

void SearchPlayer::ponder(const Game& game, const MoveRequest& request) {
    if (request.level.temperature_on(game.size()) > 0) return;
    // Bounded, so that a GUI left open does not keep the fans running.
    constexpr std::int64_t budgets_worth = 20;
    constexpr double longest_seconds = 300;
    search::Request pondering{
        .seconds = longest_seconds, .threads = request.threads, .monitor = request.monitor};
    if (request.level.playouts) pondering.playouts = budgets_worth * *request.level.playouts;
    search_.run(game, request.color, pondering);
}

} // namespace kosumi::play
