#pragma once

#include "kosumi/analysis/link.hpp"
#include "kosumi/play/networks.hpp"
#include "kosumi/scoring/scorer.hpp"
#include "kosumi/support/system.hpp"
#include "queue.hpp"
#include "reply.hpp"

namespace kosumi::analysis {

/// Searches one turn at a time and sends its replies. It can pause, and go on later.
class Analyst {
public:
    /// The first three must outlive it. Its tree may take `memory_percent` of the memory.
    Analyst(const play::Settings& settings, play::Networks& networks, Link& link,
            std::size_t memory_percent, std::uint64_t seed)
        : settings_{settings}, networks_{networks}, link_{link},
          memory_percent_{memory_percent}, seed_{seed} {}

    bool is_busy() const { return job_.has_value(); }
    bool has_endless_job() const { return job_ && job_->task.query->is_endless(); }
    /// Whether the turn was terminated, so that only its last reply is still to be sent.
    bool owes_reply() const { return job_ && job_->is_terminated; }
    void begin(const Task& task);
    /// Until the final reply is sent, or `should_pause` says so. That is asked every millisecond.
    void work(const std::function<bool()>& should_pause);

    // `should_pause` may call these two.
    /// If the selection includes the current turn, that ends with what has been found so far.
    void terminate(const Selection& selection);
    /// The next turn starts without the evaluations of earlier ones.
    void forget_evaluations() { is_cache_stale_ = true; }

private:
    struct Job {
        Task task;
        engine::Analysis analysis;
        /// The root counts as one.
        std::int64_t visits;
        Stopwatch watch{};
        double next_report = 0;
        bool is_terminated = false;
    };
    search::Search& search() { return *search_; }
    search::Request rest_of_budget(const Job& job);
    /// `end` is a time of the job's watch. Returns false after a pause.
    bool play_out_fights(Job& job, const search::Report& report, double end,
                         const std::function<bool()>& should_pause);
    void send(const Job& job, search::Report report, bool is_interim);

    const play::Settings& settings_;
    play::Networks& networks_;
    Link& link_;
    std::size_t memory_percent_;
    std::uint64_t seed_;
    scoring::Scorer scorer_{networks_.own()};
    /// That of `search_`.
    const nn::Evaluator* evaluator_ = nullptr;
    std::unique_ptr<search::Search> search_;
    bool is_cache_stale_ = true;
    std::optional<Job> job_;
};

} // namespace kosumi::analysis
