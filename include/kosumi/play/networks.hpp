#pragma once

#include "kosumi/katago/network.hpp"
#include "kosumi/play/network_evaluator.hpp"
#include "kosumi/play/settings.hpp"

#include <limits>

namespace kosumi::play {

/// What a search may spend.
struct Budget {
    /// Only a number that the user has asked for. Kosumi's own numbers stand for an amount of time,
    /// and shrink with the network's cost.
    std::optional<std::int64_t> given_playouts{};
    double seconds = std::numeric_limits<double>::infinity();
};

/// Whether a KataGo network beats the embedded ones on that board, in the time that is given.
bool is_stronger(const katago::Description& network, BoardSize size, double visits_per_second,
                 double seconds = std::numeric_limits<double>::infinity());

/// For one evaluation, more threads than cores would only wait for each other.
int usable_threads(const Settings& settings);
/// How many times as fast as one thread they make an evaluation, by a cautious guess.
double gain_from_threads(const Settings& settings, BoardSize size);

/// The one place that decides which network serves which job. The *expert* is a KataGo network that
/// the user has named or remembered. A named one serves every job that an expert may have, and a
/// remembered one only where it is the stronger. Only one thread at a time may use this class.
class Networks {
public:
    using Warn = std::function<void(const std::string&)>;

    /// The settings must outlive this. Throws an InputError for a named file that is of no use, but
    /// see `Settings::loads_in_background`.
    Networks(const Settings& settings, Warn warn);
    Networks(const Networks&) = delete;
    Networks& operator=(const Networks&) = delete;
    ~Networks();

    /// For the levels below crazy, for dead stones and for the count.
    const NetworkEvaluator& own() const { return own_; }

    /// For analysis, hints, review and practice. Waits for a remembered expert to load, unless
    /// `stops_waiting` says otherwise.
    const nn::Evaluator& strongest(BoardSize size, const Budget& budget = {},
                                   const std::function<bool()>& stops_waiting = {});
    /// The same for a move at this level.
    const nn::Evaluator& for_level(const Level& level, BoardSize size, const Budget& budget,
                                   const std::function<bool()>& stops_waiting = {});
    /// Null if there is none. Waits for it to load.
    const katago::Network* expert();

    /// Starts to load a remembered expert, if this level would need it.
    void prepare_for(const Level& level);
    void start_loading();
    bool is_loading() const;
    /// Waits for any loading that has started. Throws an InputError if a named file is of no use.
    /// A remembered one gets a warning instead, and is not tried again.
    void finish_loading();
    bool has_named_expert() const { return is_named_; }

private:
    class Expert;
    class Loading;

    bool may_use_expert(const Level& level) const;

    const Settings& settings_;
    Warn warn_;
    bool is_named_;
    NetworkEvaluator own_;
    /// Empty if there is no expert, or its loading has started.
    std::filesystem::path file_;
    std::unique_ptr<Loading> loading_;
    std::unique_ptr<Expert> expert_;
};

/// Whether the file is one of KataGo's networks, or was meant to be.
bool is_expert_file(const std::filesystem::path& file);

/// What `Networks::own` gives, for a caller that needs no expert. Throws an InputError.
NetworkEvaluator own_networks(const Settings& settings);

/// The least time of the evaluations that fit into `seconds`, and of two at least. Each changes the
/// position's komi a little, so that no cache can answer, now or in the next call.
double time_evaluation(const nn::Evaluator& evaluator, Position& position, double seconds);
/// The same for two evaluations of the empty board.
double time_evaluation(const nn::Evaluator& evaluator, BoardSize size);

} // namespace kosumi::play
