#include "run.hpp"

#include "summary.hpp"

#include <utility>

namespace kosumi::search {
namespace {

/// Each thread needs a line of its own, which a tiny tree does not have.
constexpr std::int64_t playouts_per_line = 16;

class Run {
public:
    Run(const Shared& shared, Limits& limits)
        : shared_{shared}, request_{shared.request}, limits_{limits},
          is_costly_{shared.evaluator.is_costly(shared.root.board.size())} {}

    void finish() {
        const std::function<bool()> is_cut_short = [this] {
            if (limits_.are_reached()) is_cut_short_ = true;
            return is_cut_short_.load();
        };
        for (bool is_done = false; !is_done;) {
            if (shared_.tree.needs_pruning()) shared_.tree.prune();
            is_paused_ = false;
            std::vector<std::thread> helpers;
            do {
                add_helpers(helpers);
                is_done = !play_one(is_cut_short) || is_decided() || is_cut_short() ||
                          lacks_time_for_more();
            } while (!is_done && !shared_.tree.needs_pruning());
            is_paused_ = true;
            for (std::thread& helper : helpers) helper.join();
        }
    }

private:
    /// How many playouts may be under way at once.
    std::int64_t lines() const {
        if (!is_costly_)
            return std::min<std::int64_t>(request_.threads, request_.playouts / playouts_per_line);
        // A costly network divides the threads among its evaluations, and one line that sees every
        // result is better than several. But a thread needs some points to work on, and cores that
        // share no cache help each other little. So in time there are two lines or more.
        constexpr int points_per_thread = 90;
        const int threads = request_.threads;
        const std::int64_t most_lines =
            std::min<std::int64_t>(1 + started_ / playouts_per_line, threads);
        const int useful =
            std::max(1, std::min(shared_.root.board.area() / points_per_thread, threads / 2));
        return threads / std::max<std::int64_t>(useful, (threads + most_lines - 1) / most_lines);
    }

    void add_helpers(std::vector<std::thread>& helpers) {
        try {
            while (may_add_threads_ && std::ssize(helpers) + 1 < lines()) {
                helpers.emplace_back([this] {
                    const std::function<bool()> is_cut_short = [this] {
                        return is_cut_short_ || limits_.is_time_up();
                    };
                    while (!is_paused_ && play_one(is_cut_short)) {
                    }
                });
            }
        } catch (const std::system_error&) {
            // The system allows no more threads. Those that started will do.
            may_add_threads_ = false;
        }
    }

    /// False once the budget is spent, or if the playout was cut short.
    bool play_one(const std::function<bool()>& is_cut_short) {
        if (started_.fetch_add(1) >= request_.playouts) return false;
        shared_.tree.free_some();
        PlayoutEnd end = run_playout(shared_, is_cut_short);
        for (; end == PlayoutEnd::blocked; end = run_playout(shared_, is_cut_short)) {
            if (is_costly_ && is_cut_short()) return false;
            std::this_thread::yield();
        }
        return end == PlayoutEnd::counted;
    }

    /// An evaluation that is cut short is wasted, and the clock could keep that time. Call it after
    /// each playout of the first thread.
    bool lacks_time_for_more() {
        if (!is_costly_) return false;
        const double now = limits_.seconds_used();
        longest_playout_ = std::max(longest_playout_, now - std::exchange(last_playout_end_, now));
        return now + longest_playout_ > request_.seconds;
    }

    bool is_decided() const {
        if (!request_.stops_early) return false;
        const Node& root = *shared_.tree.root();
        if (root.leaf->candidates.size() == 1) return true;
        const std::int64_t started = started_;
        const Margin margin = leading_margin(root, shared_.utility);
        const auto gap =
            static_cast<double>(margin.visits) *
            (margin.utility > shared_.params.clear_margin ? shared_.params.clear_margin_factor : 1);
        if (gap > static_cast<double>(request_.playouts - started)) return true;
        const double now = limits_.seconds_used();
        const bool knows_speed = started >= (is_costly_ ? 2 : 32) && now > 0;
        return knows_speed && gap > (request_.seconds - now) * static_cast<double>(started) / now;
    }

    const Shared& shared_;
    const Request& request_;
    Limits& limits_;
    bool is_costly_;
    double last_playout_end_ = limits_.seconds_used();
    double longest_playout_ = 0;
    bool may_add_threads_ = true;
    std::atomic<bool> is_cut_short_ = false;
    std::atomic<bool> is_paused_ = false;
    std::atomic<std::int64_t> started_ = 0;
};

} // namespace

bool Limits::are_reached() {
    constexpr double monitor_interval = 0.001;
    const double now = watch_.seconds();
    if (was_stopped_ || now >= request_.seconds) return true;
    if (!request_.monitor || now < next_monitor_call_) return false;
    next_monitor_call_ = now + monitor_interval;
    return was_stopped_ = request_.monitor(search_);
}

void run_playouts(const Shared& shared, Limits& limits) {
    Run{shared, limits}.finish();
}

} // namespace kosumi::search
