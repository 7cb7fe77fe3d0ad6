#include "kosumi/scoring/fight_trial.hpp"

#include "fight_evaluator.hpp"
#include "kosumi/board/regions.hpp"
#include "kosumi/support/math.hpp"
#include "kosumi/support/parallel.hpp"

#include <cmath>
#include <utility>

namespace kosumi::scoring {
namespace {

constexpr std::size_t usual_games = 4;
constexpr std::size_t most_games = 8;
constexpr int playouts_per_trial_move = 32;
constexpr int most_trial_moves = 60;
/// Later positions owe more to the two sides' mistakes than to the start.
constexpr int telling_moves = 20;

/// A narrow search for points, which the FightEvaluator gives as a win rate.
constexpr search::SearchParams fight_params{.lead_weight = 0,
                                            .exploration = 0.5,
                                            .least_stakes = 1,
                                            .variance_share = 0,
                                            .first_play_penalty = 0.15,
                                            .certainty_weighting = 0,
                                            .stray_points = 15};

/// The chains among `stones` that shared liberties join to `stone`.
PointSet group_around(Point stone, const PointSet& stones, const Board& board) {
    for (PointSet group = board.chain(stone);;) {
        const PointSet liberties = group.dilated() & board.empty_points();
        const PointSet grown = stones.reachable_from(group | liberties.dilated());
        if (grown == group) return group;
        group = grown;
    }
}

} // namespace

PointSet doubtful_groups(const Board& board, const search::Report& report) {
    constexpr float nearly_settled = 0.75F;
    // In stones, each weighted by how open its fate is. Smaller fights the tree sees to their end.
    constexpr float least_doubt = 11.5F;
    PointSet doubtful;
    for (const Color color : both_colors) {
        for (PointSet rest = board.stones(color) - pass_alive_area(board, color); !rest.empty();) {
            const PointSet group = group_around(rest.first(), rest, board);
            rest -= group;
            const float safety = mean_safety(board, report, group);
            if (std::abs(safety) <= nearly_settled &&
                static_cast<float>(group.size()) * (1 - safety * safety) >= least_doubt)
                doubtful |= group;
        }
    }
    return doubtful;
}

/// One game of a trial.
class FightTrial::Fight {
public:
    Fight(const FightTrial& trial, std::uint64_t seed)
        : trial_{trial}, seed_{seed}, game_{trial.game_}, latest_{trial.start_} {}

    /// Searches the next position, and plays on unless the fight is over.
    void step() {
        // The lead may change by this before the network is shown another komi.
        constexpr float most_drift = 25;
        const Color mover = searches_ == 0 ? latest_.color : opponent(latest_.color);
        const auto black_lead = static_cast<float>(sign(latest_.color) * latest_.lead);
        if (!evaluator_ || std::abs(black_lead - evaluator_->even_lead()) > most_drift) {
            search_.reset();
            evaluator_.emplace(trial_.network_, game_.position(mover), black_lead);
            search_.emplace(*evaluator_, 1 << 20, seed_, fight_params);
        }
        evaluator_->focus_on(trial_.groups_, game_.board(), latest_);
        latest_ = search_->run(
            game_, mover,
            {.playouts = playouts_per_trial_move, .bans = {search::Ban::of_pass(mover)}});
        is_over_ = searches_++ == most_trial_moves || is_decided() || latest_.moves.empty() ||
                   game_.play(mover, latest_.moves.front().move) != MoveResult::ok;
        if (searches_ == 1) win_slope_ = search_->root_evaluation().win_slope;

        const float view = mover == trial_.start_.color ? 1 : -1;
        outlook_ = {view * latest_.lead, latest_.ownership};
        for (const Point point : game_.board().points()) outlook_.ownership[point] *= view;
        // A game that is decided early counts for as much as a long one.
        const int positions = is_over_ ? telling_moves : std::min(searches_ - 1, telling_moves);
        const int times = positions - std::exchange(positions_, positions);
        total_.lead += times * outlook_.lead;
        for (const Point point : game_.board().points())
            total_.ownership[point] += static_cast<float>(times) * outlook_.ownership[point];
        if (is_over_) search_.reset();
    }

    bool is_over() const { return is_over_; }
    int playouts() const { return searches_ * playouts_per_trial_move; }
    /// At the start.
    float win_slope() const { return win_slope_; }
    /// In the position that was searched last.
    const Outlook& outlook() const { return outlook_; }
    /// The sum over the telling positions so far, and their number.
    const Outlook& total() const { return total_; }
    int positions() const { return positions_; }

private:
    bool is_decided() const {
        constexpr float little_doubt = 0.35F;
        float doubt = 0;
        for (const Point point : trial_.groups_)
            doubt += 1 - latest_.ownership[point] * latest_.ownership[point];
        return doubt < little_doubt * static_cast<float>(trial_.groups_.size());
    }

    const FightTrial& trial_;
    std::uint64_t seed_;
    Game game_;
    search::Report latest_;
    std::optional<FightEvaluator> evaluator_;
    std::optional<search::Search> search_;
    int searches_ = 0;
    bool is_over_ = false;
    float win_slope_ = 0;
    Outlook outlook_;
    Outlook total_;
    int positions_ = 0;
};

FightTrial::FightTrial(const Game& game, const search::Report& report, const nn::Evaluator& network)
    : game_{game}, start_{report}, network_{network} {
    if (network.is_small() && !report.is_by_expert) groups_ = doubtful_groups(game.board(), report);
}

FightTrial::~FightTrial() = default;

bool FightTrial::play(std::int64_t playouts, const std::function<bool()>& should_stop) {
    for (const auto& fight : fights_) playouts -= fight->playouts();
    for (; playouts >= playouts_per_trial_move; playouts -= playouts_per_trial_move) {
        const std::vector<Fight*> open = open_games();
        if (open.empty()) break;
        open.front()->step();
        if (should_stop && should_stop()) return false;
    }
    return true;
}

void FightTrial::play_all(int threads) {
    for (std::vector<Fight*> open = open_games(); !open.empty(); open = open_games()) {
        for_each_in_parallel(open.size(), threads, [&](std::size_t index) {
            while (!open[index]->is_over()) open[index]->step();
        });
    }
}

std::vector<FightTrial::Outlook> FightTrial::ends() const {
    std::vector<Outlook> ends;
    for (const auto& fight : fights_) {
        if (fight->is_over()) ends.push_back(fight->outlook());
    }
    std::ranges::stable_sort(ends, {}, &Outlook::lead);
    return ends;
}

std::vector<FightTrial::Fight*> FightTrial::open_games() {
    // Only a surprise is worth the second half.
    constexpr double surprise = 15;
    std::size_t wanted = groups_.empty() ? 0 : usual_games;
    if (const std::vector<Outlook> over = ends(); over.size() == usual_games) {
        const double median = (over[usual_games / 2 - 1].lead + over[usual_games / 2].lead) / 2;
        if (std::abs(median - start_.lead) >= surprise) wanted = most_games;
    }
    while (fights_.size() < wanted)
        fights_.push_back(std::make_unique<Fight>(*this, fights_.size() + 1));
    std::vector<Fight*> open;
    for (const auto& fight : fights_) {
        if (!fight->is_over()) open.push_back(fight.get());
    }
    return open;
}

FightTrial::Outlook FightTrial::verdict_beside(const search::Report& report) const {
    // A long search has seen much of the fight itself.
    const float trust = 0.8F / (1 + static_cast<float>(report.visits) / 4000);
    int positions = 0;
    for (const auto& fight : fights_) positions += fight->positions();
    const float share = trust / static_cast<float>(positions);
    Outlook mean{(1 - trust) * report.lead};
    for (const auto& fight : fights_) mean.lead += share * fight->total().lead;
    for (const Point point : game_.board().points()) {
        mean.ownership[point] = (1 - trust) * report.ownership[point];
        for (const auto& fight : fights_)
            mean.ownership[point] += share * fight->total().ownership[point];
    }
    const std::vector<Outlook> over = ends();
    if (over.size() < usual_games) return mean;

    // The network may cling to its error until late in every game. If they all end beyond the mean,
    // the most cautious end is nearer the truth. Among many, one may be spoilt by a blunder.
    const std::size_t spoilt = over.size() >= 6 ? 1 : 0;
    const Outlook& worst = over[spoilt];
    const Outlook& best = over[over.size() - 1 - spoilt];
    if (worst.lead > std::max(mean.lead, report.lead)) return worst;
    return best.lead < std::min(mean.lead, report.lead) ? best : mean;
}

search::Report FightTrial::applied_to(search::Report report) const {
    if (fights_.empty() || fights_.front()->positions() == 0) return report;
    const Outlook verdict = verdict_beside(report);
    const double shift = verdict.lead - report.lead;
    const auto move_figures = [&](auto& figures) {
        const auto chance = [&] {
            return portable::sigmoid(fights_.front()->win_slope() *
                                     static_cast<float>(figures.lead));
        };
        const double chance_before = chance();
        figures.lead += shift;
        figures.win_rate = std::clamp(figures.win_rate + chance() - chance_before, 0.0, 1.0);
    };
    move_figures(report);
    for (search::MoveReport& move : report.moves) {
        const double win_rate_before = move.win_rate;
        if (move.visits > 0) move_figures(move);
        move.utility += 2 * (move.win_rate - win_rate_before);
    }
    report.ownership = verdict.ownership;
    return report;
}

search::Report played_out(const Game& game, const search::Report& report,
                          const nn::Evaluator& network, int threads) {
    FightTrial trial{game, report, network};
    trial.play_all(threads);
    return trial.applied_to(report);
}

} // namespace kosumi::scoring
