#include "analyst.hpp"

#include "kosumi/play/rank_policy.hpp"
#include "kosumi/scoring/analysis_request.hpp"
#include "kosumi/scoring/estimate.hpp"

namespace kosumi::analysis {
namespace {

/// Beside a shorter search, exact reading would take most of the time.
constexpr std::int64_t fewest_visits_for_reading = 400;
/// No query is read meanwhile. The scorer takes this for a slow computer's time.
constexpr double reading_seconds = 0.1;

} // namespace

void Analyst::begin(const Task& task) {
    Game game = task.query->game_at(task.turn);
    const Preferences& preferences = task.query->preferences;
    const std::optional<std::int64_t> given = preferences.given_visits();
    const nn::Evaluator& evaluator = networks_.strongest(
        game.size(), {preferences.is_endless() ? std::nullopt : given, preferences.max_seconds});
    // Fewer would not compare two moves.
    constexpr std::int64_t fewest_usual_visits = 8;
    const std::int64_t visits = given.value_or(
        std::max(fewest_usual_visits, evaluator.affordable(preferences.visits(), game.size())));
    if (std::exchange(is_cache_stale_, false) || evaluator_ != &evaluator) {
        evaluator_ = &evaluator;
        // The program and its buffers need some memory too.
        const std::size_t megabytes = std::max(2, settings_.max_memory_mb - 16);
        search_.reset();
        search_ = std::make_unique<search::Search>(
            evaluator, (megabytes << 20) * memory_percent_ / 100, seed_, settings_.search);
    }
    // Visits from an earlier turn would exceed this one's budget. Its evaluations stay cached.
    search().forget_tree();
    Job& job = job_.emplace(Job{task, std::move(game), visits});
    job.next_report = task.query->first_report_delay;
    if (const auto& ranks = task.query->preferences.human_ranks) {
        const Color mover = job.game.to_move();
        job.findings.human_policy = play::RankPolicy{static_cast<double>((*ranks)[mover]),
                                                     settings_.kernel}(job.game.position(mover));
    }
}

search::Request Analyst::rest_of_budget(const Job& job) const {
    const Query& query = *job.task.query;
    const std::int64_t done = 1 + search_->visits();
    return {.playouts = job.visits - done,
            .seconds = query.preferences.max_seconds - job.watch.seconds(),
            .threads = settings_.threads,
            .bans = query.bans,
            .is_detailed = true};
}

void Analyst::look_without_search(Job& job) {
    const Color mover = job.game.to_move();
    const int symmetries = evaluator_->is_costly(job.game.size()) ? 1 : Symmetry::count;
    job.findings.evaluation = evaluator_->average(job.game.position(mover), symmetries);
    const std::optional<Evaluation> count =
        job.game.is_over() ? scoring::final_count(job.game, mover, scorer_) : std::nullopt;
    const Evaluation& value = count ? *count : job.findings.evaluation;
    job.findings.report = {.color = mover,
                           .win_rate = value.win_rate,
                           .lead = value.lead,
                           .ownership = value.ownership};
}

void Analyst::work(const std::function<bool()>& should_pause) {
    if (!job_) return;
    Job& job = *job_;
    const Query& query = *job.task.query;
    const Color mover = job.game.to_move();
    search::Request request = rest_of_budget(job);
    bool is_paused = false;
    request.monitor = [&, last_visits = search().visits()](const search::Search& seen) mutable {
        // A pause waits for the end of an evaluation, or a slow one would never get done.
        const std::int64_t visits = seen.visits();
        const bool has_gained = visits > last_visits;
        last_visits = std::max(last_visits, visits);
        const bool is_due = should_pause();
        is_paused = is_due && (has_gained || link_.is_abandoned());
        if (!job.is_terminated && visits > 0 && job.watch.seconds() >= job.next_report) {
            report(job, true);
            job.next_report = job.watch.seconds() + query.report_interval;
        }
        return is_paused || job.is_terminated;
    };
    if (job.visits == 1) {
        look_without_search(job);
    } else if (request.playouts > 0 && !job.is_terminated) {
        job.findings.search = &search();
        search().run(job.game, mover, scoring::for_analysis(request, job.game, mover, scorer_));
    }
    if (is_paused && !job.is_terminated) return;
    report(job, false);
    job_.reset();
}

void Analyst::report(Job& job, bool is_interim) {
    const Query& query = *job.task.query;
    Findings& findings = job.findings;
    if (findings.search != nullptr) {
        findings.report = findings.search->report();
        findings.evaluation = findings.search->root_evaluation();
    }
    // A game that is over has the count's ownership already.
    if (query.wants_ownership && findings.report.visits + 1 >= fewest_visits_for_reading &&
        !job.game.is_over()) {
        const scoring::Status& status = scorer_.status_within(job.game, reading_seconds);
        findings.report.ownership = scoring::corrected(findings.report, status).ownership;
    }
    link_.send(to_line(results_reply(query, job.game, findings, is_interim)), is_interim);
}

void Analyst::terminate(const Selection& selection) {
    if (job_ && selection.includes(job_->task)) job_->is_terminated = true;
}

} // namespace kosumi::analysis
