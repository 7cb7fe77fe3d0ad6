#include "kosumi/play/networks.hpp"

#include "kosumi/support/error.hpp"
#include "kosumi/support/system.hpp"

#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace kosumi::play {
namespace {

/// KataGo's networks have not learnt smaller boards.
constexpr int smallest_expert_board = 7;
constexpr BoardSize timed_size = 9;
/// With less, the root's evaluation might be cut short, and the move made without any search.
constexpr double visits_for_a_root = 1.25;

/// The sides of a match may name the same file. They share its weights, but each has its own cache,
/// or one would think on the other's time.
std::unique_ptr<katago::Network> load_once(const std::filesystem::path& file,
                                           const kernels::Kernel& kernel,
                                           const std::function<bool()>& should_stop) {
    static std::mutex lock;
    static std::map<std::filesystem::path, katago::Network::Weights> loaded;
    const std::scoped_lock guard{lock};
    if (auto network = katago::Network::share(loaded[file], kernel)) return network;
    std::unique_ptr<katago::Network> network = katago::Network::load(file, kernel, should_stop);
    loaded[file] = network->weights();
    return network;
}

} // namespace

bool is_stronger(const katago::Description& network, BoardSize size, double visits_per_second,
                 double seconds) {
    // On a small board reading counts for more, and the embedded network reads far deeper.
    // docs/measurements.md has the matches.
    const bool is_large = size.mean_side() >= 15;
    const std::int64_t fewest_parameters = is_large ? 2'000'000 : 8'000'000;
    const double fewest_visits = is_large ? visits_for_a_root : 2.5;
    // Where no clock runs, somebody is still waiting for the answer.
    constexpr double patience_in_seconds = 10;
    return size.mean_side() >= smallest_expert_board && network.parameters >= fewest_parameters &&
           std::min(seconds, patience_in_seconds) * visits_per_second >= fewest_visits;
}

int usable_threads(const Settings& settings) {
    static const int cores = core_count();
    return std::min(settings.threads, cores);
}

double gain_from_threads(const Settings& settings, BoardSize size) {
    constexpr double worth_of_a_helper = 0.6;
    return 1 + worth_of_a_helper * (katago::useful_threads(usable_threads(settings), size) - 1);
}

bool is_expert_file(const std::filesystem::path& file) {
    return !file.empty() && katago::looks_like_network(file);
}

NetworkEvaluator own_networks(const Settings& settings) {
    return NetworkEvaluator{is_expert_file(settings.network_file) ? "" : settings.network_file,
                            settings.kernel};
}

double time_evaluation(const nn::Evaluator& evaluator, Position& position, double seconds) {
    // The first also sets up buffers, and other programs can only slow one down.
    double least = std::numeric_limits<double>::infinity();
    const Stopwatch total;
    for (int round = 0; round < 2 || total.seconds() < seconds; ++round) {
        position.komi += 1.0 / 1024;
        const Stopwatch watch;
        evaluator.evaluate(position, Symmetry{});
        least = std::min(least, watch.seconds());
    }
    return least;
}

double time_evaluation(const nn::Evaluator& evaluator, BoardSize size) {
    Position position{.board = Board{size}};
    return time_evaluation(evaluator, position, 0);
}

/// Divides the threads among the evaluations that are under way, so that even one uses them all.
class Networks::Expert final : public nn::Evaluator {
public:
    Expert(std::unique_ptr<katago::Network> network, const nn::Evaluator& own,
           const Settings& settings)
        : network_{std::move(network)}, own_{own}, settings_{settings},
          timed_seconds_{time_evaluation(*network_, timed_size)} {}

    const katago::Network& network() const { return *network_; }

    Evaluation evaluate(const Position& position, Symmetry symmetry) const override {
        return try_evaluate(position, {.symmetry = symmetry}).value();
    }
    std::optional<Evaluation> try_evaluate(const Position& position,
                                           const nn::Effort& effort) const override {
        nn::Effort shared = effort;
        shared.threads = std::max(1, usable_threads(settings_) / ++under_way_);
        std::optional<Evaluation> evaluation = network_->try_evaluate(position, shared);
        --under_way_;
        return evaluation;
    }
    double cost(BoardSize size) const override { return network_->cost(size); }
    const nn::Evaluator& stand_in() const override { return own_; }

    double visits_per_second(BoardSize size) const {
        const double work = cost(size) * size.area() / (cost(timed_size) * timed_size.area());
        return gain_from_threads(settings_, size) / (work * timed_seconds_);
    }

private:
    std::unique_ptr<katago::Network> network_;
    const nn::Evaluator& own_;
    const Settings& settings_;
    mutable std::atomic<int> under_way_ = 0;
    double timed_seconds_;
};

class Networks::Loading {
public:
    Loading(const std::filesystem::path& file, const NetworkEvaluator& own,
            const Settings& settings)
        : result_{
              std::async(std::launch::async | std::launch::deferred, [this, file, &own, &settings] {
                  return std::make_unique<Expert>(
                      load_once(file, own.kernel(), [this] { return is_dropped_.load(); }), own,
                      settings);
              })} {}
    Loading(const Loading&) = delete;
    Loading& operator=(const Loading&) = delete;
    ~Loading() { is_dropped_ = true; }

    /// Waits a moment, so that a loop around it does not spin.
    bool goes_on() const {
        return result_.wait_for(std::chrono::milliseconds{2}) == std::future_status::timeout;
    }
    std::unique_ptr<Expert> take() { return result_.get(); }

private:
    std::atomic<bool> is_dropped_ = false;
    std::future<std::unique_ptr<Expert>> result_;
};

Networks::Networks(const Settings& settings, Warn warn)
    : settings_{settings}, warn_{std::move(warn)}, is_named_{is_expert_file(settings.network_file)},
      own_{own_networks(settings)} {
    if (settings.network_file.empty()) file_ = settings.remembered_network;
    if (!is_named_) return;
    file_ = settings.network_file;
    start_loading();
    if (!settings.loads_in_background) finish_loading();
}

Networks::~Networks() = default;

void Networks::start_loading() {
    if (!file_.empty())
        loading_ = std::make_unique<Loading>(std::exchange(file_, {}), own_, settings_);
}

void Networks::prepare_for(const Level& level) {
    if (may_use_expert(level)) start_loading();
}

bool Networks::is_loading() const {
    return loading_ && loading_->goes_on();
}

void Networks::finish_loading() {
    const std::unique_ptr<Loading> loading = std::move(loading_);
    if (!loading) return;
    try {
        expert_ = loading->take();
    } catch (const InputError& error) {
        if (is_named_) throw;
        warn_(fmt::format("Kosumi goes on with its embedded network, since the expert network "
                          "cannot be used: {}. Choose one with: kosumi network FILE, or none",
                          error.what()));
    }
}

const katago::Network* Networks::expert() {
    start_loading();
    finish_loading();
    return expert_ ? &expert_->network() : nullptr;
}

const nn::Evaluator& Networks::strongest(BoardSize size, const Budget& budget,
                                         const std::function<bool()>& stops_waiting) {
    const Stopwatch watch;
    start_loading();
    while (is_loading()) {
        if (2 * watch.seconds() > budget.seconds || (stops_waiting && stops_waiting())) return own_;
    }
    finish_loading();
    if (!expert_) return own_;

    const double speed = expert_->visits_per_second(size);
    const double seconds = budget.seconds - watch.seconds();
    // Where not even one evaluation fits, an embedded search is better than a move without any.
    if (is_named_ && seconds * speed >= visits_for_a_root) return *expert_;
    // Visit for visit, the expert is always the better.
    const bool makes_all_visits = size.mean_side() >= smallest_expert_board &&
                                  budget.given_playouts &&
                                  seconds * speed > static_cast<double>(*budget.given_playouts);
    if (makes_all_visits || is_stronger(expert_->network().description(), size, speed, seconds))
        return *expert_;
    return own_;
}

bool Networks::may_use_expert(const Level& level) const {
    if (level.is_rank()) return false;
    // A level that was made weaker on purpose would not stay what it was.
    const SearchStyle& style = level.search();
    const bool plays_best_move = style.temperature == 0 && style.temperature_9x9.value_or(0) == 0 &&
                                 style.temperature_13x13.value_or(0) == 0 && style.focus == 0;
    return level.name == level_names.back() ||
           (level.name == custom_level && (is_named_ || plays_best_move));
}

const nn::Evaluator& Networks::for_level(const Level& level, BoardSize size, const Budget& budget,
                                         const std::function<bool()>& stops_waiting) {
    if (may_use_expert(level)) return strongest(size, budget, stops_waiting);
    return own_;
}

} // namespace kosumi::play
