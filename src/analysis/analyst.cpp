#include "analyst.hpp"

namespace kosumi::analysis {

void Analyst::begin(const Task& task) {
    const Query& query = *task.query;
    Game game = query.game_at(task.turn);
    const nn::Evaluator& evaluator = networks_.strongest(
        game.size(), {query.is_endless() ? std::nullopt : query.given_visits, query.seconds()});
    // Fewer would not compare two moves.
    constexpr std::int64_t fewest_usual_visits = 8;
    const std::int64_t visits = query.given_visits.value_or(
        std::max(fewest_usual_visits, evaluator.affordable(query.visits(), game.size())));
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
    const Color mover = game.to_move();
    job_.emplace(Job{.task = task,
                     .analysis = {query.request, std::move(game), mover, settings_.kernel},
                     .visits = visits,
                     .next_report = query.request.first_report_delay});
}

search::Request Analyst::rest_of_budget(const Job& job) {
    search::Request request = job.analysis.search_request(scorer_);
    request.playouts = job.visits - 1 - search().visits();
    request.seconds = job.task.query->seconds() - job.watch.seconds();
    request.threads = settings_.threads;
    return request;
}

void Analyst::work(const std::function<bool()>& should_pause) {
    if (!job_) return;
    Job& job = *job_;
    if (job.visits == 1) {
        send(job, job.analysis.without_search(*evaluator_, scorer_), false);
        job_.reset();
        return;
    }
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
            search::Report report = seen.report();
            const double end = job.watch.seconds() + job.analysis.request().report_interval / 2;
            play_out_fights(job, report, end, should_pause);
            send(job, std::move(report), true);
            job.next_report = job.watch.seconds() + job.analysis.request().report_interval;
        }
        return is_paused || job.is_terminated;
    };
    search::Report report = request.playouts > 0 && !job.is_terminated
                                ? search().run(job.analysis.game(), job.analysis.mover(), request)
                                : search().report();
    constexpr double no_end = std::numeric_limits<double>::infinity();
    is_paused = is_paused || !play_out_fights(job, report, no_end, should_pause);
    if (is_paused && !job.is_terminated) return;
    send(job, std::move(report), false);
    job_.reset();
}

bool Analyst::play_out_fights(Job& job, const search::Report& report, double end,
                              const std::function<bool()>& should_pause) {
    const auto is_over = [&] {
        return job.is_terminated || job.watch.seconds() >= std::min(end, job.task.query->seconds());
    };
    const auto should_stop = [&] { return should_pause() || is_over(); };
    return is_over() || job.analysis.play_out_fights(report, scorer_, should_stop) || is_over();
}

void Analyst::send(const Job& job, search::Report report, bool is_interim) {
    const engine::AnalysisResult result =
        job.analysis.result(job.analysis.read_out(std::move(report), scorer_));
    link_.send(to_line(results_reply(*job.task.query, job.task.turn, result, is_interim)),
               is_interim);
}

void Analyst::terminate(const Selection& selection) {
    if (job_ && selection.includes(job_->task)) job_->is_terminated = true;
}

} // namespace kosumi::analysis
